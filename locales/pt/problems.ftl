name-required = Digite seu nome.
attending-required = Diga se você vem.
members-required = Marque quem vem.
too-many-guests = { $max ->
    [0] Este convite não inclui acompanhantes.
    [one] Você pode trazer no máximo 1 acompanhante.
   *[other] Você pode trazer no máximo { $max } acompanhantes.
}
answer-required = Responda a esta pergunta.
one-answer-only = Dê apenas uma resposta.
too-long = Use no máximo { $max } caracteres. Este texto tem { $length }.
over-budget = Suas respostas estão longas demais no total: o limite é de 64 KiB. Encurte esta.
choose-one = Escolha uma opção.
choose-at-least = { $min ->
    [one] Escolha pelo menos uma opção.
   *[other] Escolha pelo menos { $min } opções.
}
choose-at-most = { $max ->
    [one] Escolha no máximo uma opção.
   *[other] Escolha no máximo { $max } opções.
}
option-unknown = O que você escolheu não está entre as opções, que podem ter mudado. Escolha de novo.
option-full = { $left ->
    [0] “{ $option }” não tem mais vagas. Escolha outra opção.
    [one] “{ $option }” tem só mais 1 vaga.
   *[other] “{ $option }” tem só mais { $left } vagas.
}
other-required = Diga qual é a outra opção.
slots-overlap = “{ $one }” e “{ $other }” se sobrepõem. Escolha horários que não coincidam.
consent-required = Marque esta caixa para continuar.
consent-unclear = Marque esta caixa, ou deixe-a vazia.
not-an-email = Digite um endereço de e-mail, como nome@example.org.
not-a-phone-number = Digite um número de telefone, como +55 11 91234 5678.
not-a-url = Digite um endereço da web, como example.org/pagina.
not-a-number = Digite um número, como 12 ou 2,5.
number-ambiguous = “{ $typed }” pode ser lido de duas formas. Digite { $whole } para o número inteiro, ou { $decimal } para o decimal.
number-not-whole = Digite um número inteiro.
number-too-small = Digite { $min } ou mais.
number-too-large = Digite { $max } ou menos.
number-too-long = Digite um número de no máximo { $max } dígitos.
not-a-date = Digite uma data, como 2031-05-06, com o ano em quatro dígitos.
date-ambiguous = “{ $typed }” pode ser lido de duas formas. Digite { $one } ou { $other }: ano, mês, dia.
date-too-early = Digite { $min } ou uma data posterior.
date-too-late = Digite { $max } ou uma data anterior.
not-a-time = Digite um horário, como 18:30 ou 18h30.
address-incomplete = Digite pelo menos a rua e a cidade.
file-required = Anexe um arquivo.
file-expired = Esse arquivo ficou guardado por um tempo e não existe mais. Anexe-o de novo.
file-too-large = Esse arquivo tem mais de 10 MiB. Anexe um menor.
file-wrong-type = { $accept ->
    [images] Esse arquivo não é uma imagem. Anexe um JPEG, PNG, GIF, WebP ou HEIC.
    [documents] Esse arquivo não é um documento. Anexe um PDF ou um arquivo do Word, Excel ou OpenDocument.
   *[any] Esse tipo de arquivo não pode ser enviado. Anexe uma imagem, um PDF ou um arquivo do Word, Excel ou OpenDocument.
}
files-full = Este formulário não tem espaço para mais arquivos. Avise a organização.
files-busy = No momento não há espaço para enviar arquivos. Tente de novo daqui a pouco.

replies-closed = O prazo para responder terminou.
replies-not-open = Ainda não é possível responder.
replies-complete = Este formulário já recebeu todas as respostas que comporta.
closed-to-changes = O prazo para responder terminou. Você ainda pode desistir, ou remover alguém do seu grupo.
event-full = Este evento está lotado.
seats-short = { $left ->
    [one] Resta só { $left } lugar, o que não basta para o seu grupo.
   *[other] Restam só { $left } lugares, o que não basta para o seu grupo.
}
party-too-large = Este evento tem { $capacity ->
    [one] { $capacity } lugar
   *[other] { $capacity } lugares
} ao todo, o que não basta para o seu grupo.
no-room-to-grow = No momento não há lugar para mais pessoas. Você mantém os lugares que já tem.
too-many-requests = Foram muitos envios em pouco tempo. Espere { $seconds ->
    [one] um segundo
   *[other] { $seconds } segundos
} e envie de novo.
busy = O servidor está ocupado, e nada foi salvo. Envie de novo em instantes.
body-too-large = É mais do que dá para enviar de uma vez: o limite é de { $limit }. Encurte as respostas mais longas, ou anexe arquivos menores.
body-too-slow = O envio demorou demais para chegar. Volte e envie de novo.
not-a-form = Não foi possível ler essa solicitação. Envie-a como um formulário da web.
submission-malformed = O campo _submission deve ter de 22 a 64 caracteres.
not-found = Não há nada neste endereço. Confira o link, ou peça um novo à organização.
server-fault = Algo deu errado do nosso lado, e nada foi salvo. Tente de novo em instantes.
event-cancelled = Este evento foi cancelado.
invited-only = O acesso é somente com convite. Abra o link ou digite o código que você recebeu.
verify-first = Confirme primeiro o seu endereço de e-mail.
code-wrong = Esse código está errado, expirou ou foi tentado vezes demais. Confira-o, ou peça um novo.
card-code-wrong = Nenhum convite tem esse código. Confira cada letra, ou pergunte à organização.
needs-mail = Este site não pode enviar e-mails. Fale diretamente com a organização.
message-required = Digite sua mensagem.
garbled = Algumas letras não chegaram inteiras e aparecem como um ponto de interrogação em um losango. Digite-as de novo.
cross-site = Essa solicitação veio de outro site, por isso nada foi feito.
