name-required = Escribe tu nombre.
attending-required = Dinos si vienes.
members-required = Marca quién viene.
too-many-guests = { $max ->
    [0] Esta invitación no admite acompañantes.
    [one] Puedes traer a 1 acompañante como máximo.
   *[other] Puedes traer a { $max } acompañantes como máximo.
}
answer-required = Responde a esta pregunta.
one-answer-only = Da una sola respuesta.
too-long = Usa { $max } caracteres como máximo. Este texto tiene { $length }.
over-budget = Tus respuestas son demasiado largas en conjunto: pueden ocupar 64 KiB. Acorta esta.
choose-one = Elige una opción.
choose-at-least = { $min ->
    [one] Elige al menos una opción.
   *[other] Elige al menos { $min } opciones.
}
choose-at-most = { $max ->
    [one] Elige una opción como máximo.
   *[other] Elige { $max } opciones como máximo.
}
option-unknown = Lo que has elegido no está entre las opciones, que pueden haber cambiado. Elige de nuevo.
option-full = { $left ->
    [0] No quedan plazas en «{ $option }». Elige otra opción.
    [one] Solo queda 1 plaza en «{ $option }».
   *[other] Solo quedan { $left } plazas en «{ $option }».
}
other-required = Dinos cuál es la otra opción.
slots-overlap = «{ $one }» y «{ $other }» se solapan. Elige horarios que no coincidan.
consent-required = Marca esta casilla para continuar.
consent-unclear = Marca esta casilla, o déjala vacía.
not-an-email = Escribe una dirección de correo, como nombre@example.org.
not-a-phone-number = Escribe un número de teléfono, como +34 612 345 678.
not-a-url = Escribe una dirección web, como example.org/pagina.
not-a-number = Escribe un número, como 12 o 2,5.
number-ambiguous = «{ $typed }» se puede leer de dos maneras. Escribe { $whole } para el número entero, o { $decimal } para el decimal.
number-not-whole = Escribe un número entero.
number-too-small = Escribe { $min } o más.
number-too-large = Escribe { $max } o menos.
number-too-long = Escribe un número de { $max } cifras como máximo.
not-a-date = Escribe una fecha, como 2031-05-06, con el año en cuatro cifras.
date-ambiguous = «{ $typed }» se puede leer de dos maneras. Escribe { $one } o { $other }: año, mes, día.
date-too-early = Escribe el { $min } o una fecha posterior.
date-too-late = Escribe el { $max } o una fecha anterior.
not-a-time = Escribe una hora, como 18:30.
address-incomplete = Escribe al menos la calle y la localidad.
file-required = Adjunta un archivo.
file-expired = Ese archivo se guardó un tiempo y ya no está. Adjúntalo de nuevo.
file-too-large = Ese archivo supera los 10 MiB. Adjunta uno más pequeño.
file-wrong-type = { $accept ->
    [images] Ese archivo no es una imagen. Adjunta un JPEG, PNG, GIF, WebP o HEIC.
    [documents] Ese archivo no es un documento. Adjunta un PDF o un archivo de Word, Excel u OpenDocument.
   *[any] Ese tipo de archivo no se puede enviar. Adjunta una imagen, un PDF o un archivo de Word, Excel u OpenDocument.
}
files-full = Este formulario no tiene sitio para más archivos. Avisa a la organización.
files-busy = Ahora mismo no hay sitio para subir archivos. Inténtalo dentro de un rato.

replies-closed = El plazo para responder ha terminado.
replies-not-open = Todavía no se puede responder.
replies-complete = Este formulario ya no admite más respuestas.
closed-to-changes = El plazo para responder ha terminado. Aún puedes retirar tu respuesta o quitar a alguien de tu grupo.
event-full = Este evento está completo.
seats-short = { $left ->
    [one] Solo queda 1 plaza, y no basta para tu grupo.
   *[other] Solo quedan { $left } plazas, y no bastan para tu grupo.
}
party-too-large = { $capacity ->
    [one] Este evento tiene 1 sola plaza, y no basta para tu grupo.
   *[other] Este evento tiene { $capacity } plazas en total, y no bastan para tu grupo.
}
no-room-to-grow = Ahora mismo no hay sitio para más personas. Conservas las plazas que ya tienes.
too-many-requests = Han sido muchos envíos en poco tiempo. Espera { $seconds ->
    [one] un segundo
   *[other] { $seconds } segundos
} y vuelve a enviarlo.
busy = El servidor está ocupado y no se ha guardado nada. Vuelve a enviarlo en un momento.
body-too-large = Es más de lo que se puede enviar de una vez: el límite es de { $limit }. Acorta las respuestas más largas, o adjunta archivos más pequeños.
body-too-slow = El envío ha tardado demasiado en llegar. Vuelve atrás y envíalo de nuevo.
not-a-form = No se ha podido leer esa petición. Envíala como un formulario web.
submission-malformed = El campo _submission debe tener entre 22 y 64 caracteres.
not-found = No hay nada en esta dirección. Revisa el enlace, o pide uno nuevo a la organización.
server-fault = Algo ha fallado por nuestra parte y no se ha guardado nada. Inténtalo de nuevo en un momento.
event-cancelled = Este evento se ha cancelado.
invited-only = Solo se puede entrar con invitación. Abre el enlace o escribe el código que te dieron.
verify-first = Confirma primero tu dirección de correo.
code-wrong = Ese código es incorrecto, ha caducado o se ha probado demasiadas veces. Revísalo, o pide otro.
card-code-wrong = Ninguna invitación tiene ese código. Revisa cada letra, o pregunta a la organización.
needs-mail = Este sitio no puede enviar correos. Pregunta directamente a la organización.
message-required = Escribe tu mensaje.
garbled = Algunas letras no han llegado bien y se ven como un signo de interrogación en un rombo. Escríbelas de nuevo.
cross-site = Esa petición venía de otro sitio, así que no se ha hecho nada.
