challenge-title = Um momento: nada se perdeu
challenge-solving = Seu navegador está provando que não é um robô, e depois envia isto sozinho.
challenge-again = Seu navegador está provando que não é um robô. Preencha o que falta e envie de novo.
challenge-wait = Para manter os robôs de fora, espere { $seconds ->
    [one] um segundo
   *[other] { $seconds } segundos
} e envie de novo.
challenge-send = Enviar de novo
challenge-needed = Este formulário só aceita respostas de um navegador, pela sua própria página.
honeypot = Deixe em branco
held-title = Sua resposta está com a organização
held-note = Ela pareceu automática, por isso aguarda a conferência da organização e ainda não reserva lugar. Se foi você, avise a organização.
edge-look = Esta rede fez muitas solicitações em pouco tempo. Espere { $seconds ->
    [one] um segundo
   *[other] { $seconds } segundos
} e recarregue esta página.
edge-form = Seu formulário não foi enviado, mas continua no seu navegador. Espere { $seconds ->
    [one] um segundo
   *[other] { $seconds } segundos
}, recarregue esta página e confirme o reenvio. Trocar o Wi-Fi pelos dados móveis funciona na hora.
blocked = Este site não aceita solicitações da sua rede. Tente outra, como os dados móveis, ou fale com a organização.
storage-full = No momento não há espaço para novas respostas, e a organização já foi avisada. Deixe esta página aberta e tente mais tarde.
code-sent-already = Enviamos vários e-mails para { $email } na última hora e ainda não podemos enviar outro. Abra o link do mais recente: ele vale por dez minutos a partir de agora.
too-many-for-minutes = Foram muitos envios em pouco tempo. Deixe esta página aberta e envie de novo em cerca de { $minutes } minutos. Trocar o Wi-Fi pelos dados móveis pode funcionar na hora.
