all-day = O dia todo
slot = { $day }, { $times }
in-zone = { $zone ->
    [UTC] { $time } UTC
   *[other] { $time }, horário de { $zone }
}

add-to-calendar = Adicionar à agenda
related = Páginas relacionadas
reply-now = Responder
your-reply = Sua resposta
change-reply = Alterar sua resposta
keep-reply = Deixar como estava
reply-by = Por favor, responda até { $time }.
replies-open-at = As respostas abrem em { $time }.
seats-left = { $left ->
    [one] Resta { $left } lugar.
   *[other] Restam { $left } lugares.
}
full-with-waitlist = Este evento está lotado. Responda sim para entrar na lista de espera.
remembered = Você respondeu neste aparelho como
see-reply = Ver sua resposta
forget-me = Esquecer este aparelho
preview-note = Esta é uma prévia com todas as páginas à mostra. Ela não envia nada.
preview-back = Voltar às perguntas
not-found-title = Não há nada aqui
failure-title = Não deu certo

not-sent = Ainda não foi enviado
not-gone-through = Não foi possível enviar
attending-question = Você vem?
attending-yes = Sim
attending-maybe = Talvez
attending-no = Não
your-name = Seu nome
your-email = E-mail
optional = (opcional)
members-question = Quem vem?
guests-question = Vai trazer alguém?
guests-hint = { $max ->
    [one] Você pode trazer um acompanhante. Digite o nome.
   *[other] Você pode trazer até { $max } acompanhantes. Digite os nomes.
}
guest-number = Acompanhante { $number }
you = Você
choose = Escolha…
clear-choice = Limpar minha escolha
other = Outra
other-text = Se for outra, qual?
other-answer = Outra: { $text }
consent-given = Sim
places-left = { $left ->
    [0] Lotado
    [one] Resta 1
   *[other] Restam { $left }
}
hint-choose-between = Escolha de { $min } a { $max } opções.
hint-number-between = De { $min } a { $max }.
hint-file = { $accept ->
    [images] Uma imagem de até 10 MiB.
    [documents] Um PDF ou documento de escritório de até 10 MiB.
   *[any] Uma imagem, um PDF ou um documento de escritório de até 10 MiB.
}
attached = Anexado:
remove = Remover
address-line1 = Rua e número
address-line2 = Complemento, se houver
address-city = Cidade
address-region = Estado ou região, se houver
address-postcode = Código postal
address-country = País
only-if = Somente se { $rules }.
rule = { $comparison ->
    [is_not] “{ $question }” não for “{ $value }”
    [answered] você respondeu a “{ $question }”
    [unanswered] você deixou “{ $question }” em branco
    [greater] “{ $question }” for maior que { $value }
    [less] “{ $question }” for menor que { $value }
   *[is] “{ $question }” for “{ $value }”
}
rule-and = e
rule-or = ou
step-of = Etapa { $step } de { $steps }
page-number = Página { $number }
next = Avançar
back = Voltar
remember-me = Lembrar minha resposta neste aparelho
show-me = Mostrar meu primeiro nome aos outros convidados
send-reply = Enviar resposta
save-reply = Salvar resposta

outcome-going = Presença confirmada
outcome-going-note = Recebemos sua resposta. Até lá!
outcome-maybe = Talvez você venha
outcome-maybe-note = Um “talvez” não reserva lugar. Volte aqui assim que souber.
outcome-declined = Você não vem
outcome-declined-note = Agradecemos o aviso.
outcome-waitlisted = Você está na lista de espera
outcome-waitlisted-note = O evento agora tem menos lugares ao todo do que o seu grupo precisa. Reduza o grupo para manter sua vez.
waitlist-position = Você é o número { $position } da fila. Quando surgirem lugares, eles serão seus sem que você precise pedir, e esta página vai avisar.
outcome-received = Agradecemos
outcome-received-note = Recebemos sua resposta.
outcome-withdrawn = Sua resposta foi retirada
outcome-withdrawn-note = Ela não conta mais nem reserva vagas.
remove-person = Remover { $name }
private-link = Seu link particular
private-link-note = Guarde-o para voltar aqui. Quem tiver o link pode ver e alterar sua resposta.
copy = Copiar
copied = Copiado
cannot-come = Não vai mais poder vir?
withdraw-note = { $people ->
    [one] Você libera o seu lugar, e alguém que está esperando pode recebê-lo na hora.
   *[other] Você libera os { $people } lugares do seu grupo, e alguém que está esperando pode recebê-los na hora.
}
take-back = Quer retirar sua resposta?
take-back-note = Ela deixa de contar, e as vagas que você escolheu ficam livres.
withdraw = Retirar minha resposta
outcome-pending = Recebemos seu pedido
outcome-pending-note = A organização decide quem fica com os lugares. Você verá o resultado nesta página.
outcome-refused = Sem lugar desta vez
outcome-refused-note = A organização não pôde oferecer um lugar a você.

venue-hidden = O local aparece assim que você tiver um lugar.
needs-approval = A organização aprova cada pedido de participação.
replying-as = Respondendo como { $email }
verify-note = Para responder, confirme seu endereço de e-mail. Vamos enviar um código.
send-code = Quero receber um código
code-title = Confira seu e-mail
code-note = Enviamos um código de seis dígitos para { $email }. Ele vale por dez minutos.
code-label = Código
confirm-address = Confirmar meu endereço
confirm-note = Toque no botão para responder como { $email } neste aparelho.
card-title = Abra seu convite
card-note = Digite o código do seu cartão, ou abra o link que você recebeu.
card-label = Código do convite
card-scan = Escaneie para responder, ou acesse
card-enter = e digite
lost-link = Perdi meu link
lost-note = Digite seu endereço de e-mail. Se ele tiver um convite ou uma resposta, enviaremos o link para lá.
lost-send = Enviar meu link
lost-done = Se esse endereço tiver um convite ou uma resposta, o link já está a caminho.
contact-host = Falar com a organização
contact-note = Sua mensagem vai por e-mail para a organização, com o seu endereço para a resposta.
contact-message = Mensagem
contact-send = Enviar mensagem
contact-done = Sua mensagem está a caminho da organização.
back-to-page = Voltar à página
unsubscribe-note = Parar de enviar convites, lembretes e mensagens para { $email }? Você continua recebendo avisos sobre as suas próprias respostas.
unsubscribed = Você saiu da lista
unsubscribed-note = Não enviaremos mais convites, lembretes nem mensagens para { $email }.
undo = Desfazer
subscribed = Nossos e-mails
send-code-again = Enviar um novo código
gate-title = Somente com convite
calendar-file = Apple e outros
