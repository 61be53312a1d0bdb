ticket = Votre billet
ticket-note = Montrez ce code à l’entrée, ou donnez simplement votre nom.
ticket-party-note = Un seul code pour tout votre groupe. Montrez-le à l’entrée, ou donnez simplement votre nom.
ticket-picture = Code QR de votre billet
ticket-used = Arrivée enregistrée. Bienvenue !
