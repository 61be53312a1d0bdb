name-required = Indiquez votre nom.
attending-required = Dites-nous si vous venez.
members-required = Cochez les personnes qui viennent.
too-many-guests = { $max ->
    [0] Cette invitation ne permet pas de venir avec d’autres personnes.
    [one] Vous pouvez venir avec 1 personne au plus.
   *[other] Vous pouvez venir avec { $max } personnes au plus.
}
answer-required = Répondez à cette question.
one-answer-only = Ne donnez qu’une réponse.
too-long = Utilisez { $max } caractères au plus. Ce texte en compte { $length }.
over-budget = Vos réponses sont trop longues au total : la limite est de 64 Kio. Raccourcissez celle-ci.
choose-one = Choisissez une option.
choose-at-least = { $min ->
    [one] Choisissez au moins une option.
   *[other] Choisissez au moins { $min } options.
}
choose-at-most = { $max ->
    [one] Choisissez une option au plus.
   *[other] Choisissez { $max } options au plus.
}
option-unknown = Votre choix ne figure pas parmi les options, qui ont peut-être changé. Choisissez de nouveau.
option-full = { $left ->
    [0] Il ne reste plus de place pour « { $option } ». Choisissez une autre option.
    [one] Il ne reste qu’une place pour « { $option } ».
   *[other] Il ne reste que { $left } places pour « { $option } ».
}
other-required = Précisez votre choix « Autre ».
slots-overlap = « { $one } » et « { $other } » se chevauchent. Choisissez des horaires compatibles.
consent-required = Cochez cette case pour continuer.
consent-unclear = Cochez cette case, ou laissez-la vide.
not-an-email = Saisissez une adresse e-mail, comme nom@example.org.
not-a-phone-number = Saisissez un numéro de téléphone, comme +33 6 39 98 12 34.
not-a-url = Saisissez une adresse web, comme example.org/page.
not-a-number = Saisissez un nombre, comme 12 ou 2,5.
number-ambiguous = « { $typed } » peut se lire de deux façons. Saisissez { $whole } pour le nombre entier, ou { $decimal } pour le nombre décimal.
number-not-whole = Saisissez un nombre entier.
number-too-small = Saisissez { $min } ou plus.
number-too-large = Saisissez { $max } ou moins.
number-too-long = Saisissez un nombre de { $max } chiffres au plus.
not-a-date = Saisissez une date, comme 2031-05-06, avec l’année sur quatre chiffres.
date-ambiguous = « { $typed } » peut se lire de deux façons. Saisissez { $one } ou { $other } : année, mois, jour.
date-too-early = Saisissez le { $min } ou une date ultérieure.
date-too-late = Saisissez le { $max } ou une date antérieure.
not-a-time = Saisissez une heure, comme 18:30 ou 18h30.
address-incomplete = Indiquez au moins la rue et la ville.
file-required = Joignez un fichier.
file-expired = Ce fichier a été conservé un temps, mais il n’est plus là. Joignez-le de nouveau.
file-too-large = Ce fichier dépasse 10 Mio. Joignez-en un plus petit.
file-wrong-type = { $accept ->
    [images] Ce fichier n’est pas une image. Joignez un fichier JPEG, PNG, GIF, WebP ou HEIC.
    [documents] Ce fichier n’est pas un document. Joignez un fichier PDF, Word, Excel ou OpenDocument.
   *[any] Ce type de fichier ne peut pas être envoyé. Joignez une image, ou un fichier PDF, Word, Excel ou OpenDocument.
}
files-full = Ce formulaire n’a plus de place pour d’autres fichiers. Prévenez les organisateurs.
files-busy = Il n’y a pas de place pour des fichiers en ce moment. Réessayez un peu plus tard.

replies-closed = Les réponses sont closes.
replies-not-open = Les réponses ne sont pas encore ouvertes.
replies-complete = Ce formulaire a reçu toutes les réponses qu’il peut accepter.
closed-to-changes = Les réponses sont closes. Vous pouvez encore vous désister, ou retirer quelqu’un de votre groupe.
event-full = Cet événement est complet.
seats-short = { $left ->
    [one] Il ne reste que { $left } place, ce qui est trop peu pour votre groupe.
   *[other] Il ne reste que { $left } places, ce qui est trop peu pour votre groupe.
}
party-too-large = Cet événement compte { $capacity ->
    [one] { $capacity } place
   *[other] { $capacity } places
} en tout, ce qui est trop peu pour votre groupe.
no-room-to-grow = Il n’y a pas de place pour d’autres personnes en ce moment. Vous gardez celles que vous avez.
too-many-requests = Cela fait beaucoup en peu de temps. Attendez { $seconds ->
    [one] une seconde
   *[other] { $seconds } secondes
}, puis renvoyez le formulaire.
busy = Le serveur est occupé, et rien n’a été enregistré. Renvoyez le formulaire dans un instant.
body-too-large = C’est trop pour un seul envoi : la limite est de { $limit }. Raccourcissez les réponses les plus longues, ou joignez des fichiers plus petits.
body-too-slow = L’envoi a mis trop de temps à arriver. Revenez en arrière et recommencez.
not-a-form = Cette requête n’a pas pu être lue. Envoyez-la sous forme de formulaire web.
submission-malformed = Le champ _submission doit compter de 22 à 64 caractères.
not-found = Il n’y a rien à cette adresse. Vérifiez le lien, ou demandez-en un nouveau aux organisateurs.
server-fault = Un problème est survenu de notre côté, et rien n’a été enregistré. Réessayez dans un instant.
event-cancelled = Cet événement est annulé.
invited-only = L’accès se fait sur invitation. Ouvrez le lien ou saisissez le code que vous avez reçu.
verify-first = Confirmez d’abord votre adresse e-mail.
code-wrong = Ce code est incorrect, trop ancien, ou a été essayé trop souvent. Vérifiez-le, ou demandez-en un nouveau.
card-code-wrong = Aucune invitation n’a ce code. Vérifiez chaque lettre, ou demandez aux organisateurs.
needs-mail = Ce site ne peut pas envoyer d’e-mails. Adressez-vous directement aux organisateurs.
message-required = Saisissez votre message.
garbled = Certaines lettres sont mal arrivées et s’affichent comme un point d’interrogation dans un losange. Saisissez-les de nouveau.
cross-site = Cette requête venait d’un autre site : rien n’a été fait.
