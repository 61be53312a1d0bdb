challenge-title = Un momento: no se ha perdido nada
challenge-solving = Tu navegador está demostrando que no es un robot, y después enviará esto por sí solo.
challenge-again = Tu navegador está demostrando que no es un robot. Completa lo que falte y vuelve a enviarlo.
challenge-wait = Para mantener fuera a los robots, espera { $seconds ->
    [one] un segundo
   *[other] { $seconds } segundos
} y vuelve a enviarlo.
challenge-send = Enviar de nuevo
challenge-needed = Este formulario solo admite respuestas desde un navegador, a través de su página.
honeypot = Deja esto en blanco
held-title = La organización tiene tu respuesta
held-note = Parecía automática, así que espera a que la organización la revise y aún no reserva plaza. Si has sido tú, avísales.
edge-look = Esta red ha hecho muchas peticiones en poco tiempo. Espera { $seconds ->
    [one] un segundo
   *[other] { $seconds } segundos
} y recarga esta página.
edge-form = Tu formulario no se ha enviado, pero tu navegador aún lo conserva. Espera { $seconds ->
    [one] un segundo
   *[other] { $seconds } segundos
}, recarga esta página y acepta volver a enviarlo. Si pasas del wifi a los datos móviles, funciona al instante.
blocked = Este sitio no admite peticiones de tu red. Prueba con otra, como los datos móviles, o pregunta a la organización.
storage-full = Ahora mismo no hay sitio para más respuestas, y ya hemos avisado a la organización. Deja esta página abierta e inténtalo más tarde.
code-sent-already = Hemos enviado varios correos a { $email } en la última hora y aún no podemos enviar otro. Abre el enlace del más reciente: vale durante diez minutos a partir de ahora.
too-many-for-minutes = Han sido muchos envíos en poco tiempo. Deja esta página abierta y vuelve a enviarlo en unos { $minutes } minutos. Cambiar del wifi a los datos móviles puede funcionar enseguida.
