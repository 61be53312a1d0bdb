challenge-title = Einen Moment: Nichts geht verloren
challenge-solving = Dein Browser weist gerade nach, dass er kein Roboter ist, und sendet das Formular dann von selbst.
challenge-again = Dein Browser weist gerade nach, dass er kein Roboter ist. Ergänze, was fehlt, und sende das Formular noch einmal.
challenge-wait = Damit Roboter draußen bleiben, warte { $seconds ->
    [one] eine Sekunde
   *[other] { $seconds } Sekunden
} und sende das Formular dann noch einmal.
challenge-send = Noch einmal senden
challenge-needed = Dieses Formular nimmt Antworten nur im Browser über seine Seite an.
honeypot = Lass dieses Feld leer
held-title = Deine Antwort liegt bei den Gastgebern
held-note = Sie wirkte automatisch erstellt. Deshalb wartet sie auf eine Prüfung und hält noch keinen Platz frei. Wenn sie von dir ist, sag den Gastgebern Bescheid.
edge-look = Aus diesem Netz kamen viele Anfragen in kurzer Zeit. Warte { $seconds ->
    [one] eine Sekunde
   *[other] { $seconds } Sekunden
} und lade die Seite dann neu.
edge-form = Dein Formular wurde nicht gesendet, aber dein Browser hat es noch. Warte { $seconds ->
    [one] eine Sekunde
   *[other] { $seconds } Sekunden
}, lade die Seite neu und bestätige das erneute Senden. Wechselst du vom WLAN zu mobilen Daten, geht es sofort.
blocked = Diese Seite nimmt aus deinem Netz keine Anfragen an. Versuch ein anderes, etwa mobile Daten, oder frag die Gastgeber.
storage-full = Für neue Antworten ist gerade kein Platz, und die Gastgeber wissen Bescheid. Lass diese Seite offen und versuch es später noch einmal.
code-sent-already = Wir haben in der letzten Stunde mehrere E-Mails an { $email } geschickt und können noch keine weitere senden. Öffne den Link in der neuesten: Er gilt ab jetzt zehn Minuten.
too-many-for-minutes = Das war viel in kurzer Zeit. Lass diese Seite offen und sende es in etwa { $minutes } Minuten noch einmal. Mit mobilen Daten statt WLAN klappt es vielleicht sofort.
