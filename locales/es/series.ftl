home-title = Eventos
home-upcoming = Próximamente
home-past = Eventos pasados
home-nothing = Por ahora no hay nada previsto. Vuelve pronto.
home-later = Eventos posteriores
home-earlier = Eventos anteriores
home-link = Todos nuestros eventos
home-sign-in = Acceso para la organización
feed-title = En tu calendario
feed-note = Suscríbete una vez, y los nuevos eventos y los cambios llegarán solos.
feed-subscribe = Suscribirme
feed-address = O pega esta dirección en tu calendario

date-cancelled = Cancelado
dates-also = También el
dates-more = y { $count } más
dates-earlier = { $count ->
    [one] y 1 fecha anterior
   *[other] y { $count } fechas anteriores
}
dates-title = Más fechas
dates-fold = Responder también para otras fechas
dates-hint = Tus respuestas valen para cada fecha que marques. Cada una tiene sus propias plazas y su propia respuesta, que puedes cambiar.
dates-outcomes = Tus fechas
dates-not-all = Algunas de las fechas que marcaste no han admitido tu respuesta.
date-refused = No admitida.
date-gone = Una de las fechas que marcaste ya no está disponible. Revisa las fechas y vuelve a enviarlo.
date-asks-more = Para esta fecha hay que responder en su propia página.
date-waitlist = Completo, con lista de espera
date-full = Completo
date-next = Próxima fecha: { $day }
date-find-next = Consulta la próxima fecha
date-open-page = Abrir su página
mail-dates = Has respondido para varias fechas. Cada una tiene su propia respuesta:

follow-title = Entérate de los próximos eventos
follow-note = Te escribimos cuando hay novedades. Puedes darte de baja cuando quieras.
follow-send = Quiero estar al día
follow-sent = Hemos enviado un enlace a { $email }. Ábrelo para confirmar.
follow-expired = Ese enlace ya no funciona. Escribe tu dirección para recibir otro.
follow-confirm-note = Pulsa el botón para recibir novedades de nuestros eventos en { $email }.
follow-confirm = Sí, quiero estar al día
following = Ya estás en la lista
following-note = Enviaremos las novedades de nuestros eventos a { $email }. Cada correo lleva un enlace para darte de baja.
unfollow-note = ¿Dejamos de enviar novedades de nuestros eventos a { $email }? Seguirás recibiendo avisos de los eventos a los que respondas.
unfollowed-note = Ya no enviaremos novedades de nuestros eventos a { $email }.
mail-follow-subject = Confirma que quieres noticias de { $name }
mail-follow = Alguien ha pedido que enviemos novedades de nuestros eventos a esta dirección. Para aceptar, abre el enlace antes de una semana. Si no has sido tú, ignora este correo y no recibirás nada.
mail-see-event = Ver el evento
