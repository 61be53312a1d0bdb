ticket = Dein Ticket
ticket-note = Zeig diesen Code am Eingang oder nenn einfach deinen Namen.
ticket-party-note = Ein Code für deine ganze Gruppe. Zeig ihn am Eingang oder nenn einfach deinen Namen.
ticket-picture = QR-Code deines Tickets
ticket-used = Eingecheckt. Herzlich willkommen!
