ticket = Tu entrada
ticket-note = Muestra este código en la puerta, o simplemente di tu nombre.
ticket-party-note = Un solo código para todo tu grupo. Muéstralo en la puerta, o simplemente di tu nombre.
ticket-picture = Código QR de tu entrada
ticket-used = Llegada registrada. ¡Te damos la bienvenida!
