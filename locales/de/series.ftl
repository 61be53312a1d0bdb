home-title = Veranstaltungen
home-upcoming = Demnächst
home-past = Vergangene Veranstaltungen
home-nothing = Gerade ist nichts geplant. Schau bald wieder vorbei.
home-later = Spätere Veranstaltungen
home-earlier = Frühere Veranstaltungen
home-link = Alle unsere Veranstaltungen
home-sign-in = Anmeldung für Gastgeber
feed-title = In deinem Kalender
feed-note = Einmal abonnieren: Neue Veranstaltungen und Änderungen kommen dann von selbst.
feed-subscribe = Abonnieren
feed-address = Oder füge diese Adresse in deinen Kalender ein

date-cancelled = Abgesagt
dates-also = Auch am
dates-more = { $count ->
    [one] und 1 weiterer Termin
   *[other] und { $count } weitere
}
dates-earlier = { $count ->
    [one] und 1 früherer Termin
   *[other] und { $count } frühere Termine
}
dates-title = Weitere Termine
dates-fold = Auch für weitere Termine antworten
dates-hint = Deine Angaben gelten für jeden Termin, den du ankreuzt. Jeder hat seine eigenen Plätze und eine eigene Antwort, die du ändern kannst.
dates-outcomes = Deine Termine
dates-not-all = Für einige der angekreuzten Termine wurde deine Antwort nicht angenommen.
date-refused = Nicht angenommen.
date-gone = Einen der angekreuzten Termine gibt es nicht mehr. Prüfe die Termine und sende noch einmal.
date-asks-more = Für diesen Termin antwortest du auf seiner eigenen Seite.
date-waitlist = Voll, mit Warteliste
date-full = Voll
date-next = Nächster Termin: { $day }
date-find-next = Finde den nächsten Termin
date-open-page = Seite öffnen
mail-dates = Du hast für mehrere Termine geantwortet. Jeder hat seine eigene Antwort:

follow-title = Von neuen Veranstaltungen erfahren
follow-note = Wir schreiben, wenn es Neues gibt. Du kannst dich jederzeit abmelden.
follow-send = Haltet mich auf dem Laufenden
follow-sent = Wir haben einen Link an { $email } geschickt. Öffne ihn zum Bestätigen.
follow-expired = Dieser Link gilt nicht mehr. Gib deine Adresse ein, um einen neuen zu bekommen.
follow-confirm-note = Drück auf den Knopf, um Neues zu unseren Veranstaltungen an { $email } zu bekommen.
follow-confirm = Ja, haltet mich auf dem Laufenden
following = Du stehst auf der Liste
following-note = Neues zu unseren Veranstaltungen geht an { $email }. Jede E-Mail hat einen Link zum Abmelden.
unfollow-note = Sollen wir keine Neuigkeiten mehr an { $email } schicken? Zu Veranstaltungen, auf die du antwortest, hörst du weiter von uns.
unfollowed-note = { $email } bekommt keine Neuigkeiten zu unseren Veranstaltungen mehr.
mail-follow-subject = Bitte bestätigen: Neues von { $name }
mail-follow = Jemand möchte, dass wir Neues zu unseren Veranstaltungen an diese Adresse schicken. Öffne zum Zustimmen innerhalb einer Woche den Link. Wenn du das nicht warst, ignoriere diese E-Mail. Dann bekommst du nichts.
mail-see-event = Zur Veranstaltung
