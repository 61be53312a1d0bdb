section-schedule = Programme
section-faq = Questions et réponses
section-countdown = Compte à rebours
section-venue = Pour venir
section-online = En ligne
section-guests = Qui vient

open-picture = Ouvrir l’image { $number }
schedule-zone = { $zone ->
    [UTC] Horaires en UTC.
   *[other] Horaires en heure locale ({ $zone }).
}
countdown-days = { $left ->
    [one] jour
   *[other] jours
}
countdown-hours = { $left ->
    [one] heure
   *[other] heures
}
countdown-minutes = { $left ->
    [one] minute
   *[other] minutes
}
countdown-begun = C’est commencé.
open-map = Ouvrir le plan
coming-count = { $people ->
    [0] Personne n’a encore dit oui.
    [one] 1 personne vient.
   *[other] { $people } personnes viennent.
}
coming-others = { $people ->
    [one] et { $people } autre
   *[other] et { $people } autres
}

fact-online = En ligne
join-online = Rejoindre en ligne
online-withheld = Les participants trouvent le lien sur leur page privée.
own-time = Chez vous : { $time }
in-utc = { $time } UTC
