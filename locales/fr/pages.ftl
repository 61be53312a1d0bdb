all-day = Toute la journée
slot = { $day }, { $times }
in-zone = { $zone ->
    [UTC] { $time } UTC
   *[other] { $time }, heure locale ({ $zone })
}

add-to-calendar = Ajouter à l’agenda
related = Pages liées
reply-now = Répondre
your-reply = Votre réponse
change-reply = Modifier votre réponse
keep-reply = Ne rien changer
reply-by = Merci de répondre d’ici le { $time }.
replies-open-at = Les réponses ouvrent le { $time }.
seats-left = { $left ->
    [one] Il reste { $left } place.
   *[other] Il reste { $left } places.
}
full-with-waitlist = Cet événement est complet. Répondez oui pour rejoindre la liste d’attente.
remembered = Sur cet appareil, vous avez répondu au nom de
see-reply = Voir votre réponse
forget-me = Oublier cet appareil
preview-note = Ceci est un aperçu, avec toutes les pages affichées. Il n’envoie rien.
preview-back = Retour aux questions
not-found-title = Il n’y a rien ici
failure-title = Cela n’a pas fonctionné

not-sent = Pas encore envoyé
not-gone-through = L’envoi n’a pas abouti
attending-question = Serez-vous des nôtres ?
attending-yes = Oui
attending-maybe = Peut-être
attending-no = Non
your-name = Votre nom
your-email = E-mail
optional = (facultatif)
members-question = Qui vient ?
guests-question = Quelqu’un vous accompagne ?
guests-hint = { $max ->
    [one] Vous pouvez venir avec une personne. Indiquez son nom.
   *[other] Vous pouvez venir avec { $max } personnes au plus. Indiquez leurs noms.
}
guest-number = Personne { $number }
you = Vous
choose = Choisir…
clear-choice = Effacer mon choix
other = Autre
other-text = Si autre, précisez
other-answer = Autre : { $text }
consent-given = Oui
places-left = { $left ->
    [0] Complet
    [one] { $left } place
   *[other] { $left } places
}
hint-choose-between = Choisissez de { $min } à { $max } options.
hint-number-between = De { $min } à { $max }.
hint-file = { $accept ->
    [images] Une image, jusqu’à 10 Mio.
    [documents] Un PDF ou un document bureautique, jusqu’à 10 Mio.
   *[any] Une image, un PDF ou un document bureautique, jusqu’à 10 Mio.
}
attached = Fichier joint :
remove = Retirer
address-line1 = Numéro et rue
address-line2 = Complément d’adresse
address-city = Ville
address-region = Région ou province, le cas échéant
address-postcode = Code postal
address-country = Pays
only-if = Seulement si { $rules }.
rule = { $comparison ->
    [is_not] la réponse à « { $question } » n’est pas « { $value } »
    [answered] vous avez répondu à « { $question } »
    [unanswered] vous n’avez pas répondu à « { $question } »
    [greater] la réponse à « { $question } » dépasse { $value }
    [less] la réponse à « { $question } » est inférieure à { $value }
   *[is] la réponse à « { $question } » est « { $value } »
}
rule-and = et
rule-or = ou
step-of = Étape { $step } sur { $steps }
page-number = Page { $number }
next = Suivant
back = Retour
remember-me = Mémoriser ma réponse sur cet appareil
show-me = Montrer mon prénom aux autres invités
send-reply = Envoyer la réponse
save-reply = Enregistrer la réponse

outcome-going = Nous comptons sur vous
outcome-going-note = Votre réponse est bien arrivée. À bientôt !
outcome-maybe = Vous viendrez peut-être
outcome-maybe-note = Un « peut-être » ne réserve pas de place. Revenez ici dès que vous saurez.
outcome-declined = Vous ne venez pas
outcome-declined-note = Merci d’avoir prévenu.
outcome-waitlisted = Vous êtes sur la liste d’attente
outcome-waitlisted-note = L’événement compte désormais moins de places qu’il n’en faut à votre groupe. Réduisez-le pour garder votre tour.
waitlist-position = Vous êtes en position { $position }. Si des places se libèrent, elles vous reviennent sans démarche, et cette page l’indique.
outcome-received = Merci
outcome-received-note = Votre réponse est bien arrivée.
outcome-withdrawn = Votre réponse est retirée
outcome-withdrawn-note = Elle ne compte plus et ne réserve aucune place.
remove-person = Retirer { $name }
private-link = Votre lien privé
private-link-note = Gardez-le pour revenir ici. Toute personne qui l’a peut voir et modifier votre réponse.
copy = Copier
copied = Copié
cannot-come = Un empêchement ?
withdraw-note = { $people ->
    [one] Vous libérez votre place, et une personne en attente peut l’obtenir aussitôt.
   *[other] Vous libérez les { $people } places de votre groupe, et des personnes en attente peuvent les obtenir aussitôt.
}
take-back = Retirer votre réponse ?
take-back-note = Elle ne comptera plus, et les places que vous aviez choisies seront libérées.
withdraw = Retirer ma réponse
outcome-pending = Votre demande est bien arrivée
outcome-pending-note = Les organisateurs attribuent les places. Leur décision apparaîtra sur cette page.
outcome-refused = Pas de place cette fois-ci
outcome-refused-note = Les organisateurs n’ont pas pu vous proposer de place.

venue-hidden = Le lieu s’affiche dès que vous avez une place.
needs-approval = Les organisateurs valident chaque demande de participation.
replying-as = Vous répondez avec l’adresse { $email }
verify-note = Pour répondre, confirmez votre adresse e-mail. Nous vous envoyons un code.
send-code = M’envoyer un code
code-title = Consultez vos e-mails
code-note = Nous avons envoyé un code à six chiffres à { $email }. Il est valable dix minutes.
code-label = Code
confirm-address = Confirmer mon adresse
confirm-note = Appuyez sur le bouton pour répondre avec l’adresse { $email } sur cet appareil.
card-title = Ouvrez votre invitation
card-note = Saisissez le code de votre carton, ou ouvrez le lien que vous avez reçu.
card-label = Code d’invitation
card-scan = Scannez pour répondre, ou allez sur
card-enter = et saisissez
lost-link = J’ai perdu mon lien
lost-note = Saisissez votre adresse e-mail. Si une invitation ou une réponse y est associée, nous y envoyons le lien.
lost-send = M’envoyer mon lien
lost-done = Si une invitation ou une réponse est associée à cette adresse, son lien est en route.
contact-host = Écrire aux organisateurs
contact-note = Votre message part par e-mail aux organisateurs, avec votre adresse pour qu’ils vous répondent.
contact-message = Message
contact-send = Envoyer le message
contact-done = Votre message est en route vers les organisateurs.
back-to-page = Retour à la page
unsubscribe-note = Ne plus recevoir nos invitations, rappels et messages à l’adresse { $email } ? Vous recevrez toujours le suivi de vos propres réponses.
unsubscribed = Désabonnement effectué
unsubscribed-note = L’adresse { $email } ne recevra plus nos invitations, rappels ni messages.
undo = Annuler
subscribed = Nos e-mails
send-code-again = Envoyer un nouveau code
gate-title = Sur invitation seulement
calendar-file = Apple et autres
