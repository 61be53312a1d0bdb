challenge-title = One moment: nothing is lost
challenge-solving = Your browser is showing that it is no robot, and then sends this by itself.
challenge-again = Your browser is showing that it is no robot. Fill in anything that is missing, and send this again.
challenge-wait = To keep robots out, wait { $seconds ->
    [one] a second
   *[other] { $seconds } seconds
} and then send this again.
challenge-send = Send again
challenge-needed = This form takes replies only from a browser, through its page.
honeypot = Leave this empty
held-title = Your reply is with the host
held-note = It looked automatic, so it waits for the host to check it and holds no place yet. If it was you, let the host know.
edge-look = This network has asked for a lot in a short time. Wait { $seconds ->
    [one] a second
   *[other] { $seconds } seconds
}, then reload this page.
edge-form = Your form has not been sent, but your browser still has it. Wait { $seconds ->
    [one] a second
   *[other] { $seconds } seconds
}, then reload this page and agree to send it again. Switching from Wi-Fi to mobile data works at once.
blocked = This site takes no requests from your network. Try another one, such as mobile data, or ask the host.
storage-full = There is no room for new replies just now, and the organizers have been told. Keep this page open and try again later.
code-sent-already = We have sent several mails to { $email } in the last hour, and cannot send another yet. Open the link in the newest one: it works for ten minutes from now.
too-many-for-minutes = That was a lot in a short time. Keep this page open and send it again in about { $minutes } minutes. Switching from Wi-Fi to mobile data may work at once.
