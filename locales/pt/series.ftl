home-title = Eventos
home-upcoming = Em breve
home-past = Eventos passados
home-nothing = Não há nada previsto no momento. Volte em breve.
home-later = Próximos eventos
home-earlier = Eventos anteriores
home-link = Todos os nossos eventos
home-sign-in = Acesso da organização
feed-title = Na sua agenda
feed-note = Assine uma vez, e os novos eventos e as mudanças chegam sozinhos.
feed-subscribe = Assinar
feed-address = Ou cole este endereço na sua agenda

date-cancelled = Cancelado
dates-also = Também em
dates-more = e mais { $count }
dates-earlier = { $count ->
    [one] e { $count } data anterior
   *[other] e { $count } datas anteriores
}
dates-title = Mais datas
dates-fold = Responder também para outras datas
dates-hint = Suas respostas valem para cada data que você marcar. Cada uma tem seus próprios lugares e sua própria resposta, que você pode alterar.
dates-outcomes = Suas datas
dates-not-all = Algumas das datas que você marcou não aceitaram sua resposta.
date-refused = Não aceita.
date-gone = Uma das datas que você marcou não está mais disponível. Confira as datas e envie de novo.
date-asks-more = Para esta data, é preciso responder na página dela.
date-waitlist = Lotado, com lista de espera
date-full = Lotado
date-next = Próxima data: { $day }
date-find-next = Veja a próxima data
date-open-page = Abrir a página
mail-dates = Você respondeu para várias datas. Cada uma tem a sua própria resposta:

follow-title = Saiba dos próximos eventos
follow-note = Escrevemos quando há novidade. Você pode sair quando quiser.
follow-send = Quero receber novidades
follow-sent = Enviamos um link para { $email }. Abra-o para confirmar.
follow-expired = Esse link não funciona mais. Digite seu endereço para receber um novo.
follow-confirm-note = Toque no botão para receber novidades dos nossos eventos em { $email }.
follow-confirm = Sim, quero receber novidades
following = Você está na lista
following-note = As novidades dos nossos eventos vão para { $email }. Cada e-mail tem um link para sair.
unfollow-note = Parar de enviar novidades dos nossos eventos para { $email }? Você continua recebendo avisos dos eventos a que responder.
unfollowed-note = Não enviaremos mais novidades dos nossos eventos para { $email }.
mail-follow-subject = Confirme para receber novidades de { $name }
mail-follow = Alguém pediu que enviássemos novidades dos nossos eventos para este endereço. Para aceitar, abra o link em até uma semana. Se não foi você, ignore este e-mail, e nada será enviado.
mail-see-event = Ver o evento
