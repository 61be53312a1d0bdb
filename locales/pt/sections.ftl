section-schedule = Programação
section-faq = Perguntas e respostas
section-countdown = Contagem regressiva
section-venue = Como chegar
section-online = On-line
section-guests = Quem vem

open-picture = Abrir a imagem { $number }
schedule-zone = { $zone ->
    [UTC] Horários em UTC.
   *[other] Tudo no horário de { $zone }.
}
countdown-days = { $left ->
    [0] dias
    [one] dia
   *[other] dias
}
countdown-hours = { $left ->
    [0] horas
    [one] hora
   *[other] horas
}
countdown-minutes = { $left ->
    [0] minutos
    [one] minuto
   *[other] minutos
}
countdown-begun = Já começou.
open-map = Abrir o mapa
coming-count = { $people ->
    [0] Ninguém confirmou ainda.
    [one] 1 pessoa confirmou.
   *[other] { $people } pessoas confirmaram.
}
coming-others = e mais { $people }

fact-online = On-line
join-online = Participar on-line
online-withheld = Quem confirmar presença recebe o link na sua página particular.
own-time = No seu horário: { $time }
in-utc = { $time } UTC
