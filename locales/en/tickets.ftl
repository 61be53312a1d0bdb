## The QR code that is shown at the door.

ticket = Your ticket
ticket-note = Show this code at the door, or just give your name.
ticket-party-note = One code for your whole party. Show it at the door, or just give your name.
ticket-picture = QR code of your ticket
ticket-used = Checked in. Welcome!
