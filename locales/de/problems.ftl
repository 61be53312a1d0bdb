name-required = Gib deinen Namen ein.
attending-required = Sag uns, ob du kommst.
members-required = Kreuze an, wer kommt.
too-many-guests = { $max ->
    [0] Diese Einladung sieht keine weitere Begleitung vor.
    [one] Du kannst höchstens 1 Person mitbringen.
   *[other] Du kannst höchstens { $max } Personen mitbringen.
}
answer-required = Beantworte diese Frage.
one-answer-only = Gib nur eine Antwort.
too-long = Verwende höchstens { $max } Zeichen. Dieser Text hat { $length }.
over-budget = Deine Antworten sind zusammen zu lang: Möglich sind 64 KiB. Kürze diese hier.
choose-one = Wähle eine Option.
choose-at-least = { $min ->
    [one] Wähle mindestens eine Option.
   *[other] Wähle mindestens { $min } Optionen.
}
choose-at-most = { $max ->
    [one] Wähle höchstens eine Option.
   *[other] Wähle höchstens { $max } Optionen.
}
option-unknown = Deine Wahl ist nicht unter den Optionen. Vielleicht haben sie sich geändert. Wähle noch einmal.
option-full = { $left ->
    [0] Bei „{ $option }“ ist kein Platz mehr frei. Wähle eine andere Option.
    [one] Bei „{ $option }“ ist nur noch 1 Platz frei.
   *[other] Bei „{ $option }“ sind nur noch { $left } Plätze frei.
}
other-required = Sag uns, was du mit „Sonstiges“ meinst.
slots-overlap = „{ $one }“ und „{ $other }“ überschneiden sich. Wähle Zeiten, die zusammenpassen.
consent-required = Kreuze dieses Kästchen an, um fortzufahren.
consent-unclear = Kreuze dieses Kästchen an oder lass es leer.
not-an-email = Gib eine E-Mail-Adresse ein, etwa name@example.org.
not-a-phone-number = Gib eine Telefonnummer ein, etwa +49 30 23125 123.
not-a-url = Gib eine Webadresse ein, etwa example.org/seite.
not-a-number = Gib eine Zahl ein, etwa 12 oder 2,5.
number-ambiguous = „{ $typed }“ lässt sich auf zwei Arten lesen. Gib { $whole } für die ganze Zahl ein oder { $decimal } für die Kommazahl.
number-not-whole = Gib eine ganze Zahl ein.
number-too-small = Gib mindestens { $min } ein.
number-too-large = Gib höchstens { $max } ein.
number-too-long = Gib eine Zahl mit höchstens { $max } Stellen ein.
not-a-date = Gib ein Datum ein, etwa 06.05.2031, mit vierstelliger Jahreszahl.
date-ambiguous = „{ $typed }“ lässt sich auf zwei Arten lesen. Gib { $one } oder { $other } ein: Jahr, Monat, Tag.
date-too-early = Gib den { $min } oder ein späteres Datum ein.
date-too-late = Gib den { $max } oder ein früheres Datum ein.
not-a-time = Gib eine Uhrzeit ein, etwa 18:30.
address-incomplete = Gib mindestens die Straße und den Ort ein.
file-required = Häng eine Datei an.
file-expired = Diese Datei wurde eine Weile aufbewahrt und ist jetzt weg. Häng sie noch einmal an.
file-too-large = Diese Datei ist größer als 10 MiB. Häng eine kleinere an.
file-wrong-type = { $accept ->
    [images] Diese Datei ist kein Bild. Häng eine JPEG-, PNG-, GIF-, WebP- oder HEIC-Datei an.
    [documents] Diese Datei ist kein Dokument. Häng eine PDF-, Word-, Excel- oder OpenDocument-Datei an.
   *[any] Solche Dateien lassen sich nicht senden. Häng ein Bild oder eine PDF-, Word-, Excel- oder OpenDocument-Datei an.
}
files-full = Dieses Formular hat keinen Platz für weitere Dateien. Sag den Gastgebern Bescheid.
files-busy = Gerade ist kein Platz für Dateien. Versuch es später noch einmal.

replies-closed = Die Antwortfrist ist vorbei.
replies-not-open = Antworten ist noch nicht möglich.
replies-complete = Dieses Formular nimmt keine weiteren Antworten an.
closed-to-changes = Die Antwortfrist ist vorbei. Du kannst aber noch absagen oder jemanden aus deiner Gruppe entfernen.
event-full = Diese Veranstaltung ist ausgebucht.
seats-short = { $left ->
    [one] Es ist nur noch 1 Platz frei. Das reicht nicht für deine Gruppe.
   *[other] Es sind nur noch { $left } Plätze frei. Das reicht nicht für deine Gruppe.
}
party-too-large = Diese Veranstaltung hat insgesamt { $capacity ->
    [one] 1 Platz
   *[other] { $capacity } Plätze
}. Das reicht nicht für deine Gruppe.
no-room-to-grow = Für weitere Personen ist gerade kein Platz. Deine bisherigen Plätze behältst du.
too-many-requests = Das war viel in kurzer Zeit. Warte { $seconds ->
    [one] eine Sekunde
   *[other] { $seconds } Sekunden
} und sende es dann noch einmal.
busy = Der Server ist ausgelastet, und es wurde nichts gespeichert. Sende es gleich noch einmal.
body-too-large = Das ist mehr, als sich auf einmal senden lässt: Die Grenze liegt bei { $limit }. Kürze die längsten Antworten oder häng kleinere Dateien an.
body-too-slow = Die Übertragung hat zu lange gedauert. Geh zurück und sende es noch einmal.
not-a-form = Diese Anfrage ließ sich nicht lesen. Sende sie als Webformular.
submission-malformed = Das Feld _submission muss 22 bis 64 Zeichen haben.
not-found = Unter dieser Adresse gibt es nichts. Prüfe den Link oder bitte die Gastgeber um einen neuen.
server-fault = Bei uns ist etwas schiefgegangen, und es wurde nichts gespeichert. Versuch es gleich noch einmal.
event-cancelled = Diese Veranstaltung ist abgesagt.
invited-only = Hier brauchst du eine Einladung. Öffne den Link oder gib den Code ein, den du bekommen hast.
verify-first = Bestätige zuerst deine E-Mail-Adresse.
code-wrong = Dieser Code ist falsch, zu alt oder wurde zu oft probiert. Prüfe ihn oder fordere einen neuen an.
card-code-wrong = Keine Einladung hat diesen Code. Prüfe jeden Buchstaben oder frag die Gastgeber.
needs-mail = Diese Seite kann keine E-Mails senden. Bitte frag die Gastgeber direkt.
message-required = Gib deine Nachricht ein.
garbled = Einige Buchstaben sind nicht heil angekommen und erscheinen als Fragezeichen in einer Raute. Tippe sie noch einmal.
cross-site = Diese Anfrage kam von einer anderen Website, deshalb ist nichts passiert.
