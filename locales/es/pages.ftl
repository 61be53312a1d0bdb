all-day = Todo el día
slot = { $day }, { $times }
in-zone = { $zone ->
    [UTC] { $time } UTC
   *[other] { $time }, hora de { $zone }
}

add-to-calendar = Añadir al calendario
related = Páginas relacionadas
reply-now = Responder
your-reply = Tu respuesta
change-reply = Cambiar tu respuesta
keep-reply = Dejarla como estaba
reply-by = Responde, por favor, a más tardar el { $time }.
replies-open-at = Se podrá responder desde el { $time }.
seats-left = { $left ->
    [one] Queda 1 plaza.
   *[other] Quedan { $left } plazas.
}
full-with-waitlist = Este evento está completo. Responde que sí para entrar en la lista de espera.
remembered = Has respondido en este dispositivo como
see-reply = Ver tu respuesta
forget-me = Olvidar este dispositivo
preview-note = Esta es una vista previa con todas las páginas. No envía nada.
preview-back = Volver a las preguntas
not-found-title = Aquí no hay nada
failure-title = No ha funcionado

not-sent = Aún no se ha enviado
not-gone-through = No se ha podido enviar
attending-question = ¿Vienes?
attending-yes = Sí
attending-maybe = Quizás
attending-no = No
your-name = Tu nombre
your-email = Correo electrónico
optional = (opcional)
members-question = ¿Quién viene?
guests-question = ¿Vienes con alguien?
guests-hint = { $max ->
    [one] Puedes traer a un acompañante. Escribe su nombre.
   *[other] Puedes traer hasta { $max } acompañantes. Escribe sus nombres.
}
guest-number = Acompañante { $number }
you = Tú
choose = Elige…
clear-choice = Borrar mi elección
other = Otra
other-text = Si es otra, ¿cuál?
other-answer = Otra: { $text }
consent-given = Sí
places-left = { $left ->
    [0] Completo
    [one] Queda 1
   *[other] Quedan { $left }
}
hint-choose-between = Elige entre { $min } y { $max } opciones.
hint-number-between = De { $min } a { $max }.
hint-file = { $accept ->
    [images] Una imagen de hasta 10 MiB.
    [documents] Un PDF o un documento de oficina de hasta 10 MiB.
   *[any] Una imagen, un PDF o un documento de oficina de hasta 10 MiB.
}
attached = Adjunto:
remove = Quitar
address-line1 = Calle y número
address-line2 = Piso, puerta u otros datos
address-city = Localidad
address-region = Provincia o estado, si procede
address-postcode = Código postal
address-country = País
only-if = Solo si { $rules }.
rule = { $comparison ->
    [is_not] «{ $question }» no es «{ $value }»
    [answered] has respondido a «{ $question }»
    [unanswered] has dejado «{ $question }» en blanco
    [greater] «{ $question }» es mayor que { $value }
    [less] «{ $question }» es menor que { $value }
   *[is] «{ $question }» es «{ $value }»
}
rule-and = y
rule-or = o
step-of = Paso { $step } de { $steps }
page-number = Página { $number }
next = Siguiente
back = Atrás
remember-me = Recordar mi respuesta en este dispositivo
show-me = Mostrar mi nombre de pila a los demás invitados
send-reply = Enviar respuesta
save-reply = Guardar respuesta

outcome-going = Tienes tu plaza
outcome-going-note = Hemos recibido tu respuesta. ¡Nos vemos allí!
outcome-maybe = Quizás vengas
outcome-maybe-note = Un «quizás» no reserva plaza. Vuelve aquí en cuanto lo sepas.
outcome-declined = No vienes
outcome-declined-note = Gracias por avisar.
outcome-waitlisted = Estás en la lista de espera
outcome-waitlisted-note = El evento tiene ahora menos plazas en total de las que necesita tu grupo. Redúcelo para conservar tu turno.
waitlist-position = Ocupas el puesto { $position } de la lista. Cuando se liberen plazas serán tuyas sin que tengas que pedirlas, y lo verás en esta página.
outcome-received = Gracias
outcome-received-note = Hemos recibido tu respuesta.
outcome-withdrawn = Has retirado tu respuesta
outcome-withdrawn-note = Ya no cuenta ni reserva ninguna plaza.
remove-person = Quitar a { $name }
private-link = Tu enlace privado
private-link-note = Guárdalo para volver aquí. Quien lo tenga puede ver y cambiar tu respuesta.
copy = Copiar
copied = Copiado
cannot-come = ¿Al final no puedes venir?
withdraw-note = { $people ->
    [one] Renuncias a tu plaza, y puede pasar enseguida a alguien que esté esperando.
   *[other] Renuncias a las { $people } plazas de tu grupo, y pueden pasar enseguida a alguien que esté esperando.
}
take-back = ¿Quieres retirar tu respuesta?
take-back-note = Dejará de contar, y las plazas que elegiste quedarán libres.
withdraw = Retirar mi respuesta
outcome-pending = Hemos recibido tu solicitud
outcome-pending-note = La organización decide quién obtiene plaza. Lo verás en esta página.
outcome-refused = Esta vez no hay plaza
outcome-refused-note = La organización no ha podido ofrecerte una plaza.

venue-hidden = Verás el lugar cuando tengas plaza.
needs-approval = La organización aprueba cada solicitud de asistencia.
replying-as = Respondes como { $email }
verify-note = Para responder, confirma tu dirección de correo. Te enviaremos un código.
send-code = Enviarme un código
code-title = Revisa tu correo
code-note = Hemos enviado un código de seis cifras a { $email }. Vale durante diez minutos.
code-label = Código
confirm-address = Confirmar mi dirección
confirm-note = Pulsa el botón para responder como { $email } en este dispositivo.
card-title = Abre tu invitación
card-note = Escribe el código de tu tarjeta, o abre el enlace que te enviaron.
card-label = Código de invitación
card-scan = Escanea para responder, o entra en
card-enter = y escribe
lost-link = He perdido mi enlace
lost-note = Escribe tu dirección de correo. Si tiene una invitación o una respuesta, le enviaremos el enlace.
lost-send = Enviarme mi enlace
lost-done = Si esa dirección tiene una invitación o una respuesta, su enlace ya está en camino.
contact-host = Escribir a la organización
contact-note = Tu mensaje le llega a la organización por correo, con tu dirección para que pueda contestarte.
contact-message = Mensaje
contact-send = Enviar mensaje
contact-done = Tu mensaje ya está en camino.
back-to-page = Volver a la página
unsubscribe-note = ¿Dejamos de enviar invitaciones, recordatorios y mensajes a { $email }? Seguirás recibiendo avisos sobre tus propias respuestas.
unsubscribed = Te has dado de baja
unsubscribed-note = Ya no enviaremos invitaciones, recordatorios ni mensajes a { $email }.
undo = Deshacer
subscribed = Nuestros correos
send-code-again = Enviar otro código
gate-title = Solo con invitación
calendar-file = Apple y otros
