all-day = Ganztägig
slot = { $day }, { $times } Uhr
in-zone = { $zone ->
    [UTC] { $time } Uhr UTC
   *[other] { $time } Uhr, Ortszeit { $zone }
}

add-to-calendar = In den Kalender eintragen
related = Weitere Seiten
reply-now = Antworten
your-reply = Deine Antwort
change-reply = Antwort ändern
keep-reply = Nichts ändern
reply-by = Bitte antworte bis zum { $time }.
replies-open-at = Antworten kannst du ab dem { $time }.
seats-left = { $left ->
    [one] Noch 1 Platz frei.
   *[other] Noch { $left } Plätze frei.
}
full-with-waitlist = Diese Veranstaltung ist ausgebucht. Antworte mit Ja, um auf die Warteliste zu kommen.
remembered = Du hast auf diesem Gerät geantwortet als
see-reply = Deine Antwort ansehen
forget-me = Dieses Gerät vergessen
preview-note = Dies ist eine Vorschau mit allen Seiten. Sie sendet nichts.
preview-back = Zurück zu den Fragen
not-found-title = Hier ist nichts
failure-title = Das hat nicht geklappt

not-sent = Noch nicht gesendet
not-gone-through = Das ist nicht angekommen
attending-question = Bist du dabei?
attending-yes = Ja
attending-maybe = Vielleicht
attending-no = Nein
your-name = Dein Name
your-email = E-Mail
optional = (freiwillig)
members-question = Wer kommt?
guests-question = Bringst du jemanden mit?
guests-hint = { $max ->
    [one] Du kannst eine Person mitbringen. Trag ihren Namen ein.
   *[other] Du kannst bis zu { $max } Personen mitbringen. Trag ihre Namen ein.
}
guest-number = Begleitung { $number }
you = Du
choose = Bitte wählen …
clear-choice = Auswahl aufheben
other = Sonstiges
other-text = Falls Sonstiges: was?
other-answer = Sonstiges: { $text }
consent-given = Ja
places-left = { $left ->
    [0] Voll
   *[other] Noch { $left } frei
}
hint-choose-between = Wähle { $min } bis { $max } Optionen.
hint-number-between = Von { $min } bis { $max }.
hint-file = { $accept ->
    [images] Ein Bild, bis 10 MiB.
    [documents] Ein PDF oder Office-Dokument, bis 10 MiB.
   *[any] Ein Bild, PDF oder Office-Dokument, bis 10 MiB.
}
attached = Angehängt:
remove = Entfernen
address-line1 = Straße und Hausnummer
address-line2 = Adresszusatz, falls nötig
address-city = Ort
address-region = Bundesland oder Region, falls nötig
address-postcode = Postleitzahl
address-country = Land
only-if = Nur wenn { $rules }.
rule = { $comparison ->
    [is_not] die Antwort auf „{ $question }“ nicht „{ $value }“ ist
    [answered] du „{ $question }“ beantwortet hast
    [unanswered] du „{ $question }“ leer gelassen hast
    [greater] die Antwort auf „{ $question }“ über { $value } liegt
    [less] die Antwort auf „{ $question }“ unter { $value } liegt
   *[is] die Antwort auf „{ $question }“ „{ $value }“ ist
}
rule-and = und
rule-or = oder
step-of = Schritt { $step } von { $steps }
page-number = Seite { $number }
next = Weiter
back = Zurück
remember-me = Meine Antwort auf diesem Gerät merken
show-me = Anderen Gästen meinen Vornamen zeigen
send-reply = Antwort senden
save-reply = Antwort speichern

outcome-going = Du bist dabei
outcome-going-note = Deine Antwort ist angekommen. Bis dann!
outcome-maybe = Du kommst vielleicht
outcome-maybe-note = Ein Vielleicht hält keinen Platz frei. Schau wieder vorbei, sobald du mehr weißt.
outcome-declined = Du kommst nicht
outcome-declined-note = Danke, dass du Bescheid gibst.
outcome-waitlisted = Du stehst auf der Warteliste
outcome-waitlisted-note = Die Veranstaltung hat inzwischen insgesamt weniger Plätze, als deine Gruppe braucht. Verkleinere sie, damit du an der Reihe bleibst.
waitlist-position = Du bist Nummer { $position } auf der Liste. Sobald Plätze frei werden, rückst du von selbst nach und siehst es auf dieser Seite.
outcome-received = Vielen Dank
outcome-received-note = Deine Antwort ist angekommen.
outcome-withdrawn = Deine Antwort ist zurückgezogen
outcome-withdrawn-note = Sie zählt nicht mehr und hält keine Plätze frei.
remove-person = { $name } entfernen
private-link = Dein privater Link
private-link-note = Heb ihn auf, um hierher zurückzukommen. Wer ihn hat, kann deine Antwort sehen und ändern.
copy = Kopieren
copied = Kopiert
cannot-come = Du kannst doch nicht?
withdraw-note = { $people ->
    [one] Damit gibst du deinen Platz frei, und jemand von der Warteliste kann ihn sofort bekommen.
   *[other] Damit gibst du alle { $people } Plätze deiner Gruppe frei, und jemand von der Warteliste kann sie sofort bekommen.
}
take-back = Antwort zurückziehen?
take-back-note = Sie zählt dann nicht mehr, und die Plätze, die du gewählt hast, werden frei.
withdraw = Meine Antwort zurückziehen
outcome-pending = Deine Anfrage ist angekommen
outcome-pending-note = Die Gastgeber entscheiden, wer einen Platz bekommt. Du erfährst es auf dieser Seite.
outcome-refused = Diesmal leider kein Platz
outcome-refused-note = Die Gastgeber konnten dir keinen Platz anbieten.

venue-hidden = Den Ort siehst du, sobald du einen Platz hast.
needs-approval = Die Gastgeber bestätigen jede Anfrage einzeln.
replying-as = Du antwortest als { $email }
verify-note = Bestätige zum Antworten deine E-Mail-Adresse. Wir schicken dir einen Code.
send-code = Code anfordern
code-title = Schau in dein Postfach
code-note = Wir haben einen sechsstelligen Code an { $email } geschickt. Er gilt zehn Minuten.
code-label = Code
confirm-address = Meine Adresse bestätigen
confirm-note = Drück auf den Knopf, um auf diesem Gerät als { $email } zu antworten.
card-title = Öffne deine Einladung
card-note = Gib den Code von deiner Karte ein oder öffne den Link, den du bekommen hast.
card-label = Einladungscode
card-scan = Zum Antworten scannen, oder geh auf
card-enter = mit dem Code
lost-link = Ich habe meinen Link verloren
lost-note = Gib deine E-Mail-Adresse ein. Wenn eine Einladung oder Antwort dazu gehört, schicken wir den Link dorthin.
lost-send = Meinen Link schicken
lost-done = Wenn zu dieser Adresse eine Einladung oder Antwort gehört, ist der Link unterwegs.
contact-host = Den Gastgebern schreiben
contact-note = Deine Nachricht geht per E-Mail an die Gastgeber, mit deiner Adresse für die Antwort.
contact-message = Nachricht
contact-send = Nachricht senden
contact-done = Deine Nachricht ist auf dem Weg zu den Gastgebern.
back-to-page = Zurück zur Seite
unsubscribe-note = Sollen wir keine Einladungen, Erinnerungen und Nachrichten mehr an { $email } schicken? Zu deinen eigenen Antworten hörst du weiter von uns.
unsubscribed = Du hast unsere Post abbestellt
unsubscribed-note = { $email } bekommt keine Einladungen, Erinnerungen oder Nachrichten mehr von uns.
undo = Rückgängig machen
subscribed = Post von uns
send-code-again = Neuen Code schicken
gate-title = Nur mit Einladung
calendar-file = Apple und andere
