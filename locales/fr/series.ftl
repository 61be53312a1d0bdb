home-title = Événements
home-upcoming = À venir
home-past = Événements passés
home-nothing = Rien n’est prévu pour le moment. Repassez bientôt.
home-later = Événements suivants
home-earlier = Événements précédents
home-link = Tous nos événements
home-sign-in = Connexion des organisateurs
feed-title = Dans votre agenda
feed-note = Abonnez-vous une fois : les nouveaux événements et les changements arrivent ensuite tout seuls.
feed-subscribe = M’abonner
feed-address = Ou collez cette adresse dans votre agenda

date-cancelled = Annulé
dates-also = Aussi le
dates-more = { $count ->
    [one] et { $count } autre
   *[other] et { $count } autres
}
dates-earlier = { $count ->
    [one] et { $count } date antérieure
   *[other] et { $count } dates antérieures
}
dates-title = Autres dates
dates-fold = Répondre aussi pour d’autres dates
dates-hint = Vos réponses valent pour chaque date cochée. Chacune a ses propres places, et sa propre réponse, que vous pouvez modifier.
dates-outcomes = Vos dates
dates-not-all = Certaines des dates cochées n’ont pas accepté votre réponse.
date-refused = Non acceptée.
date-gone = L’une des dates cochées n’est plus proposée. Vérifiez les dates, puis renvoyez le formulaire.
date-asks-more = Pour cette date, il faut répondre sur sa propre page.
date-waitlist = Complet, avec liste d’attente
date-full = Complet
date-next = Prochaine date : { $day }
date-find-next = Découvrez la prochaine date
date-open-page = Ouvrir sa page
mail-dates = Vous avez répondu pour plusieurs dates. Chacune a sa propre réponse :

follow-title = Suivre nos prochains événements
follow-note = Nous vous écrivons quand il y a du nouveau. Vous pouvez vous désabonner à tout moment.
follow-send = Tenez-moi au courant
follow-sent = Nous avons envoyé un lien à { $email }. Ouvrez-le pour confirmer.
follow-expired = Ce lien ne fonctionne plus. Saisissez votre adresse pour en recevoir un nouveau.
follow-confirm-note = Appuyez sur le bouton pour recevoir les nouvelles de nos événements à l’adresse { $email }.
follow-confirm = Oui, tenez-moi au courant
following = Vous êtes sur la liste
following-note = Les nouvelles de nos événements iront à { $email }. Chaque e-mail contient un lien pour se désabonner.
unfollow-note = Ne plus recevoir les nouvelles de nos événements à l’adresse { $email } ? Vous recevrez toujours celles des événements auxquels vous répondez.
unfollowed-note = L’adresse { $email } ne recevra plus les nouvelles de nos événements.
mail-follow-subject = Confirmez pour suivre { $name }
mail-follow = Quelqu’un a demandé que nous envoyions les nouvelles de nos événements à cette adresse. Pour accepter, ouvrez le lien d’ici une semaine. Si ce n’était pas vous, ignorez cet e-mail : vous ne recevrez rien.
mail-see-event = Voir l’événement
