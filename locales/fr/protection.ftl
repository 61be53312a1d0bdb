challenge-title = Un instant : rien n’est perdu
challenge-solving = Votre navigateur prouve qu’il n’est pas un robot, puis enverra ceci tout seul.
challenge-again = Votre navigateur prouve qu’il n’est pas un robot. Complétez ce qui manque, puis renvoyez le formulaire.
challenge-wait = Pour écarter les robots, attendez { $seconds ->
    [one] une seconde
   *[other] { $seconds } secondes
}, puis renvoyez le formulaire.
challenge-send = Renvoyer
challenge-needed = Ce formulaire n’accepte de réponses que depuis un navigateur, par sa page.
honeypot = Laissez ce champ vide
held-title = Votre réponse est chez les organisateurs
held-note = Elle semblait automatique : elle attend donc leur vérification, et ne réserve pas encore de place. Si c’était bien vous, dites-le-leur.
edge-look = Ce réseau a fait beaucoup de demandes en peu de temps. Attendez { $seconds ->
    [one] une seconde
   *[other] { $seconds } secondes
}, puis rechargez cette page.
edge-form = Votre formulaire n’est pas parti, mais votre navigateur l’a gardé. Attendez { $seconds ->
    [one] une seconde
   *[other] { $seconds } secondes
}, puis rechargez cette page et acceptez de le renvoyer. Passer du Wi-Fi aux données mobiles fonctionne tout de suite.
blocked = Ce site n’accepte aucune demande de votre réseau. Essayez-en un autre, comme les données mobiles, ou contactez les organisateurs.
storage-full = Il n’y a pas de place pour de nouvelles réponses en ce moment, et les organisateurs sont prévenus. Gardez cette page ouverte et réessayez plus tard.
code-sent-already = Nous avons envoyé plusieurs e-mails à { $email } depuis une heure et ne pouvons pas encore en envoyer d’autre. Ouvrez le lien du plus récent : il est valable dix minutes à partir de maintenant.
too-many-for-minutes = Cela fait beaucoup en peu de temps. Gardez cette page ouverte et renvoyez le formulaire dans { $minutes } minutes environ. Passer du Wi-Fi aux données mobiles peut suffire.
