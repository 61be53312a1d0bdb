section-schedule = Ablauf
section-faq = Fragen und Antworten
section-countdown = Countdown
section-venue = Anfahrt
section-online = Online
section-guests = Wer kommt

open-picture = Bild { $number } öffnen
schedule-zone = { $zone ->
    [UTC] Alle Zeiten in UTC.
   *[other] Alle Zeiten in Ortszeit { $zone }.
}
countdown-days = { $left ->
    [one] Tag
   *[other] Tage
}
countdown-hours = { $left ->
    [one] Stunde
   *[other] Stunden
}
countdown-minutes = { $left ->
    [one] Minute
   *[other] Minuten
}
countdown-begun = Es hat begonnen.
open-map = Karte öffnen
coming-count = { $people ->
    [0] Noch hat niemand zugesagt.
    [one] 1 Person ist dabei.
   *[other] { $people } Personen sind dabei.
}
coming-others = und { $people } weitere

fact-online = Online
join-online = Online teilnehmen
online-withheld = Wer dabei ist, findet den Link auf der eigenen privaten Seite.
own-time = Deine Ortszeit: { $time }
in-utc = { $time } UTC
