section-schedule = Programa
section-faq = Preguntas y respuestas
section-countdown = Cuenta atrás
section-venue = Cómo llegar
section-online = En línea
section-guests = Quién viene

open-picture = Abrir la imagen { $number }
schedule-zone = { $zone ->
    [UTC] Horarios en UTC.
   *[other] Horarios en hora de { $zone }.
}
countdown-days = { $left ->
    [one] día
   *[other] días
}
countdown-hours = { $left ->
    [one] hora
   *[other] horas
}
countdown-minutes = { $left ->
    [one] minuto
   *[other] minutos
}
countdown-begun = Ya ha empezado.
open-map = Abrir el mapa
coming-count = { $people ->
    [0] Nadie ha dicho que sí todavía.
    [one] Viene 1 persona.
   *[other] Vienen { $people } personas.
}
coming-others = y { $people } más

fact-online = En línea
join-online = Unirse en línea
online-withheld = Quienes asistan verán el enlace en su página privada.
own-time = Tu hora local: { $time }
in-utc = { $time } UTC
