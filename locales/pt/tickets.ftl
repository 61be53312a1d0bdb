ticket = Seu ingresso
ticket-note = Mostre este código na entrada, ou apenas diga seu nome.
ticket-party-note = Um só código para todo o seu grupo. Mostre-o na entrada, ou apenas diga seu nome.
ticket-picture = Código QR do seu ingresso
ticket-used = Entrada registrada. Boas-vindas!
