# Model-labelled.

replies:
  affirm: [
    sim, sim por favor, claro, isso, pode ser, certo, tá bom, com certeza, "s", ss, simm, siim,
    sim sim, "yes", aham, uhum, é, é sim, é isso, isso mesmo, isso aí, tá, ta certo, tá ótimo,
    está bem, tá bem, beleza, blz, fechado, fechou, combinado, demorou, bora, partiu, show, pode,
    pode sim, pode crer, claro que sim, lógico, óbvio, ctz, sem dúvida, com certeza absoluta, exato,
    exatamente, correto, está correto, tudo certo, certinho, perfeito, positivo, verdade, de acordo,
    concordo, confirmo, confirmado, confirmar, confirma, aceito, por mim tudo bem, por mim pode ser,
    serve, dá certo pra mim, parece bom, parece-me bem, por que não, sem problema, não tem problema,
    não há problema, nada contra, não vejo por que não, "nada a mudar, pode seguir", manda ver,
    manda bala, vai em frente, força, pode fazer, faz isso, pode seguir, prossiga, continua,
    vamos lá, pode enviar, pode mandar, pode reservar, pode marcar, fico com esse, quero, quero sim,
    tenho sim, sou sim, já fiz, foi sim, acho que sim, creio que sim, adoraria, seria ótimo,
    se faz favor, sim obrigado, sim pfv, ok pode ser, "sim, está certo",
    ]
  deny: [
    não, nao, não obrigado, não quero, melhor não, de jeito nenhum, está errado, acho que não, "n",
    ñ, nn, naum, nãão, naoo, não não, nop, "no", nem, nem pensar, nem a pau, nem ferrando, que nada,
    negativo, nunca, jamais, de forma alguma, de maneira nenhuma, claro que não, com certeza não,
    lógico que não, agora não, hoje não, ainda não, dessa vez não, por enquanto não, talvez depois,
    fica pra próxima, infelizmente não, prefiro que não, não exatamente, não é bem isso, ah não,
    na verdade não, afinal não, não obrigada, obrigado mas não, valeu mas não, passo, dispenso,
    não tenho interesse, não precisa, não é preciso, não é necessário, errado, incorreto, falso,
    tá errado, não está certo, não é isso, não foi o que eu pedi, não tá bom, assim não, não serve,
    não dá pra mim, não gostei, não concordo, discordo, não aceito, recuso, não confirmo, não pode,
    quero não, precisa não, não faz isso, não faça isso por favor, não continue, não prossiga,
    não envie, não manda nada, não faz o pedido, não confirme, não reserve, não reserva nada,
    não me cobre, não mude nada, não apague, não pague, não salve isso, não me cadastre, não marque,
    nenhum, nenhuma delas, nem um nem outro, nada, mais nada, "não, só isso", também não, não tenho,
    tenho não, não sou, não fiz, não é, eu não, "não, tá bom assim", "não, tô de boa",
    "não, tudo certo", ok então não, "é, melhor não fazer", ok mas ainda não, sim mas agora não,
    "claro, quer dizer não", ok pera não, eu não disse que sim, pode não, não posso,
    ]
  thanks: [
    obrigado, obrigada, muito obrigado, valeu, muito obrigada, agradeço, obrigado pela ajuda, grato,
    grata, obg, brigado, brigada, brigadão, obrigadão, obrigadinho, vlw, valeu mesmo, valeu demais,
    agradecida, mto obg, obrigado por tudo, obrigada pela atenção, obrigado pela informação,
    ok obrigado, ótimo obrigada, "perfeito, muito obrigado", show valeu, beleza obrigado,
    ajudou muito, você me salvou, muito gentil, gratidão, obrigado de novo, obrigado mesmo assim,
    agradeço desde já, bem haja,
    ]
  greeting: [
    oi, olá, bom dia, boa tarde, boa noite, e aí, opa, oi tudo bem, oii, oie, oiê, ola, olaa, eae,
    eai, salve, fala, fala aí, alô, ei, boas, viva, oi oi, oi bot, oi de novo, olá novamente,
    oi gente, olá pessoal, "oi, bom dia", olá boa tarde, "oi, tem alguém aí?", tem alguém,
    "está aí alguém?", muito prazer, prezados, bom diaa,
    ]
  goodbye: [
    tchau, até logo, até mais, adeus, até breve, até amanhã, tenha um bom dia, falou, flw, xau,
    tchauzinho, tchau tchau, até, té mais, inté, até já, até a próxima, até depois, a gente se fala,
    nos vemos, fui, tenho que ir, preciso ir agora, vou indo, vou nessa, se cuida, fique bem,
    fica com deus, bom descanso, bom fim de semana, bom trabalho, um abraço, abs, beijos, ok tchau,
    "obrigado, até mais", "era só isso, tchau",
    ]
  cancel: [
    cancelar, deixa pra lá, esquece, pare, cancela isso, mudei de ideia, sair, encerrar, parar,
    para com isso, chega, abortar, cancela, cancela tudo, esqueça, esquece o que eu falei,
    esquece tudo, ah esquece, deixa, deixa quieto, deixa estar, vamos parar por aqui, quero parar,
    quero sair, não quero continuar, não quero mais fazer isso, desisto, desisti, quero desistir,
    já chega, chega de perguntas, nem se incomode, não preciso mais disso, podemos parar,
    voltar ao menu, encerrar atendimento,
    ]
  good_mood: [
    bem, estou bem, muito bem, ótimo, estou feliz, tô ótima, maravilhoso, excelente, fantástico,
    tudo ótimo, tô bem, super bem, me sinto bem, sinto-me bem, muito contente, tô de boa, suave,
    tranquilo, joia, tudo fixe, animado, melhor impossível, nunca estive melhor, nada mal,
    não estou mal, não posso reclamar, não me queixo, não estou triste, não me sinto mais mal,
    nem um pouco estressado, de bom humor, bem melhor agora, feliz da vida, nas nuvens,
    o dia está lindo pra mim, tudo em cima,
    ]
  bad_mood: [
    mal, estou triste, muito mal, péssimo, não estou bem, me sinto mal, horrível, terrível, ruim,
    tô na bad, tô pra baixo, estou em baixo, deprimida, desanimado, chateada, arrasado,
    muito triste, mais ou menos, não muito bem, nada bem, não tô legal, não me sinto bem,
    não estou feliz, não ando contente, não tô num bom dia, de mau humor, podia estar melhor,
    já estive melhor, pior impossível, que dia horrível, muito estressada, me sinto sozinho,
    de saco cheio, muito decepcionado, vontade de chorar, tá tudo uma droga,
    ]
  human: [
    quero falar com uma pessoa, atendente, falar com atendente, humano por favor, pessoa de verdade,
    posso falar com alguém, me passa para um atendente, atendimento humano, operador,
    apoio ao cliente, preciso de um ser humano, me transfere pro suporte, chama alguém da equipe,
    tem alguma pessoa pra me atender, não quero falar com robô, "chega de bot, quero gente",
    quero falar com o gerente, chat ao vivo, alguém pode assumir o atendimento,
    falar com um consultor, prefiro um funcionário, quero falar com um assistente humano,
    me coloca com um vendedor, quero o supervisor, atendente pfv,
    ]
  non_answer: [
    espera, um momento, não sei, não faço ideia, não tenho certeza, deixa eu ver,
    por que a pergunta, peraí, pera, só um minuto, um instante, aguarde, calma aí, já volto,
    já te falo, deixa eu pensar, vou verificar, estou procurando, ainda tô procurando,
    tenho que perguntar pra minha esposa, preciso conferir, "espera, tocaram a campainha", sei lá,
    n sei, sei não, nem ideia, não sei dizer, não lembro, esqueci, não me recordo, difícil dizer,
    boa pergunta, ainda não decidi, tô na dúvida, talvez, se calhar, depende, quem sabe, por quê,
    pra quê, que diferença faz, pra que você precisa disso, é obrigatório, tenho que informar,
    quem quer saber, o que vão fazer com meus dados, onde eu acho isso, onde fica escrito,
    como eu descubro, como ele é, qual deles, como assim, o quê, hein, hã, "desculpa?", não entendi,
    não percebi, pode repetir, quais são as opções, prefiro não dizer, isso é pessoal,
    não é da sua conta, não vou falar, kkkk, kkkkkk, rsrs, hehe, hum, ahn, éé, então, ah, eita, ops,
    vixe, vejamos,
    ]

yes_words: [sim, claro, isso, ok, pode ser, sim por favor, certo, com certeza, aham, beleza]

no_words: [
  não, nao, não obrigado, negativo, melhor não, de jeito nenhum, ah não, não não, na verdade não,
  claro que não,
  ]

remarks: [
  foi o que eu disse, conferi hoje cedo, é para a minha mãe, estou no trabalho,
  a gente já conversou, acabei de olhar, minha esposa que falou, é presente, estou com pressa,
  é assim mesmo, já pensei bem, vamos estar viajando, é a minha primeira vez, sou cliente novo,
  estou com a nota aqui, as crianças vão junto, é a trabalho, li o email, fui no ano passado,
  meu chefe decidiu, tô no celular, é o azul, moro perto, uso o aplicativo, como eu falei,
  já vi o preço, o médico que indicou, temos um cão, estou dirigindo, o dia foi puxado,
  perguntei ao meu marido, conheço o lugar, é conta da empresa, costumo pagar no cartão,
  mudamos há pouco tempo, tenho certeza, está ficando tarde, vi no site, a decisão é minha,
  igual da outra vez, não tenho muito tempo, nunca fui aí, não é pra mim, não estou em casa,
  não temos carro, não posso falar agora, não esperava por essa, não é urgente,
  a carta nunca chegou, quase não uso, ela ainda não sabe, mais tarde não vou estar,
  ninguém me avisou, não sou daqui, não achei a página, não tem pressa, não trouxe o computador,
  não foi ideia minha, a gente não se conhece, não entendo muito disso,
  ]

negated_commands: [
  "não {}", "por favor não {}", "não, não {}", "melhor não {}", "não quero {}", "{} não", "nao {}",
  "não é pra {}", "ainda não {}", "espera, não {}", "ok mas não {}", "não precisa {}",
  "prefiro não {}", "nunca {}",
  ]

negations: [
  [quero, não quero], [me sinto, não me sinto], [preciso, não preciso], [gosto, não gosto],
  [estou, não estou], [tô, não tô], [sou, não sou], [gostaria, não gostaria], [queria, não queria],
  [está, não está], [tá, não tá], [é, não é], [pode, não pode], [parece, não parece],
  [concordo, não concordo], [muito, não muito],
  ]

follow_ups: [
  "e {}?", "e quanto a {}", "e sobre {}?", "e para {}?", "e pra {}", "e no caso de {}", "ok e {}",
  "vale também para {}?", "{} também?", "e também {}?", "mesma coisa com {}?", "como fica {}",
  "e se for {}", "mas e {}?",
  ]

follow_up_subjects: [
  crianças, no fim de semana, estudantes, aos domingos, no inverno, no exterior, o maior,
  o mais barato, minha esposa, animais, cachorros, idosos, grupos, à noite, de manhã, mês que vem,
  pela internet, por telefone, na loja, a outra unidade, o plano premium, a versão básica, empresas,
  novos sócios, nos feriados, o app, android, um tablet, o vermelho, um tamanho maior, usados,
  peças de reposição, a volta, classe executiva, de ônibus, com bagagem, um quarto de casal,
  o café da manhã, o estacionamento, a piscina, vegetarianos, as bebidas, a sobremesa, para viagem,
  cartão de crédito, no pix, a poupança, parcelado, empréstimos, o outro, meu pedido anterior,
  a entrega expressa, para os açores, fora da cidade, no interior, por boleto, a turma da noite,
  iniciantes, a prova, estagiários, autônomos, meu filho, a família toda, o dentista, as receitas,
  emergências, bicicletas, carros elétricos, motos, o quintal, a cozinha, o gás, a água,
  os dados móveis, o roteador, sem fidelidade, com seguro, depois, nas férias, pelo whatsapp,
  ]

statements: [
  comprei semana passada e ainda não chegou, o entregador largou a caixa na chuva,
  me cobraram duas vezes na segunda, ficamos três noites lá em janeiro,
  a tela ficou preta depois da atualização, paguei 40 reais nele,
  minha filha entra na escola ano que vem, o ônibus não parou e passou direto,
  cancelaram meu voo ontem, o aplicativo fica me deslogando, mudei de casa faz umas semanas,
  o carro faz um barulho estranho ao frear, a comida chegou fria, sou cliente há dez anos,
  o senhorio voltou a subir a renda, a máquina parou no meio da lavagem,
  estou com dor de garganta desde terça, alguém daí me ligou, a cor é diferente da foto,
  lá em casa somos cinco, roubaram minha carteira no metrô,
  a reunião foi cancelada e voltei pra casa, até ontem à noite funcionava,
  minha vizinha está com o mesmo problema, a fatura veio com outro valor,
  fiquei uma hora esperando na linha, o técnico nunca apareceu,
  é uma mochila cinza com chaveiro vermelho, escorreguei na escada do serviço,
  estamos sem água há dois dias, meu salário cai no quinto dia útil,
  parei de tomar o remédio faz um tempo, o sapato aperta no dedo, casamos em maio,
  a luzinha fica piscando laranja, bateram no meu carro no estacionamento,
  já mandei os documentos pelo correio, o quarto cheirava a mofo,
  meu filho usou minha conta escondido, a mensalidade subiu 15 por cento,
  trabalho quase sempre de madrugada, a tampa veio rachada, o cachorro está mancando desde sábado,
  recebi mensagem dizendo que foi aprovado, a internet cai toda noite,
  ganhei um vale de aniversário, já reiniciei várias vezes, a fila dobrava a esquina,
  a academia acabou com a aula que eu fazia, o conserto saiu uns 200, tem uma infiltração no teto,
  a professora disse que a turma lotou, estou a escrever em nome do meu pai, a chave não gira,
  só usamos duas vezes, o débito voltou por falta de saldo, esqueci o casaco no táxi,
  houve greve e os comboios pararam, o pessoal foi super atencioso, comprei usado de um amigo,
  a carta veio no nome de outra pessoa, meu contrato vai até dezembro, faltaram duas peças,
  a bateria não dura mais nada, eu estava viajando quando aconteceu, o ar liga sozinho,
  uma colega indicou vocês, o site travou na última etapa, deixaram a gente esperando no sol,
  me aposentei faz pouco tempo, o estorno veio com valor menor,
  o temporal derrubou uma árvore no muro, só percebi quando cheguei em casa,
  o show foi adiado pra sexta, o telemóvel caiu na água, ficaram de retornar e ninguém ligou,
  é no terceiro andar sem elevador, o caixa engoliu meu cartão, a impressora solta folha em branco,
  minha irmã cancelou o dela e recebeu o dinheiro,
  ]

off_topic: [
  quero alugar uma van, posso levar meu gato no avião, como faz pão de queijo,
  minha geladeira pifou, vai chover amanhã, conta uma piada, quanto foi o jogo ontem,
  preciso cortar o cabelo, toca um samba, me acorda cedo, como tiro a segunda via do rg,
  quero abrir uma poupança, consigo financiar um imóvel, o pneu da bike furou,
  tem farmácia aberta por perto, quero pedir um açaí, qual a capital do canadá,
  qual a altura do everest, traduz isso pro inglês, quero aprender violão, me indica uma série,
  meu notebook não liga, como acabar com baratas, preciso de um encanador,
  chama um táxi pro aeroporto, a que horas parte o próximo comboio, quero vender minha moto,
  quando declaro o imposto de renda, como faço pra emagrecer, estou com dor de dente,
  preciso marcar oftalmologista, pode beber tomando antibiótico, o que eu faço pro jantar,
  quanto tempo demolhar o bacalhau, quero adotar um filhote, meu papagaio não come,
  quando plantar tomate, como cuidar de orquídea, meu telhado tem goteira, quero pintar a sala,
  apaga a luz, quanto está o dólar, vale a pena investir em ações, como monto um currículo,
  estou procurando emprego, quanto dura a licença paternidade, como peço aumento,
  me ajuda na lição de matemática, quando começam as aulas, quero pegar um livro emprestado,
  ainda tem ingresso pro teatro, que horas abre o museu, quero fazer natação,
  como treinar pra uma maratona, onde dá pra surfar, preciso de visto pro japão,
  acha uma passagem barata, quero uma pousada na praia, minha mala quebrou, posso trocar de assento,
  quero fazer seguro da casa, como se faz um testamento, preciso de um advogado,
  como recorrer de uma multa, que dia passa o lixeiro, onde é que eu voto,
  tem um buraco na minha rua, o chuveiro queimou, como leio o relógio de luz,
  quero instalar energia solar, o wifi está lento, posso manter meu número, como sintonizo a tv,
  meu fone parou de funcionar, quero comprar um colchão, vocês vendem chinelo,
  vocês fazem bainha de calça, como tirar mancha de gordura, quero mandar flores,
  o que dar de presente pra sogra, procuro uma babá, meu bebê não dorme,
  me ajuda a organizar o casamento, quero agendar uma massagem, tatuagem dói muito,
  o que diz meu horóscopo, qual o sentido da vida, você acredita em fantasma, escreve um poema,
  canta uma música, quais as notícias de hoje, quem é o presidente de angola,
  a que distância fica a lua, por que o mar é salgado, converte polegadas em centímetros,
  qual a raiz de 144, como dar nó na gravata, me ensina a jogar truco, meu jogo fecha sozinho,
  como instalo o python, quero criar um site, vocês revelam fotos, a câmera não foca,
  preciso trocar o óleo, onde tem um posto de gasolina, como tiro a carta de condução,
  tem trânsito na marginal, procuro apartamento pra alugar, quanto vale minha casa,
  preciso de um frete pra mudança, fiquei trancado pra fora, posso doar sangue,
  quero ser voluntário, como meditar, onde dá pra pescar, quero cancelar a assinatura do jornal,
  qual o resultado da loteria, me lembra de regar as plantas, onde descarto pilhas,
  que vinho combina com peixe,
  ]

answers:
  any: [
    "{}", "{} por favor", "{} pfv", "é {}", "seria {}", "pode ser {}", "acho que {}", "{} eu acho",
    "hum {}", "ahn, {}", "ah, {}", "bom, {}", "provavelmente {}", "talvez {}", "digamos {}",
    "coloca {}", "vamos de {}", "eu diria {}", "{} obrigado", "{}, muito obrigada", "ok {}",
    "claro, {}", "sim, é {}", "desculpa, {}", "deve ser {}", "{} se possível", "{} se der",
    "{} seria ótimo", "{} tá bom pra mim", "{} está bem", "anota aí {}", "segue: {}", "eu disse {}",
    "como falei, {}", "deixa eu ver, {}", "{} que eu saiba", "então {}", "{} mesmo", "só {}",
    "{} se faz favor", "{} kkk", "prefiro {}",
    ]
  number: [
    "somos {}", "seremos {}", "são {}", "{} no total", "ao todo {}", "uns {}", "mais ou menos {}",
    "apenas {}", "preciso de {}", "quero {}", "me vê {}", "{} pessoas", "para {}", "{} unidades",
    "tenho {}", "no máximo {}", "vamos em {}", "cerca de {}",
    ]
  amount: [
    "uns {}", "custou {}", "paguei {}", "manda {}", "o valor é {}", "em torno de {}", "até {}",
    "não mais que {}", "meu orçamento é de {}", "{} no total", "deu {}", "exatamente {}",
    "no máximo {}", "me cobraram {}", "por {}", "posso gastar {}",
    ]
  date: [
    "dia {}", "no dia {}", "para {}", "pra {}", "em {}", "{} fica bom pra mim", "que tal {}",
    "a data é {}", "foi {}", "aconteceu {}", "eu posso {}", "a partir de {}", "até {}",
    "de preferência {}", "chegamos {}", "{} se tiver vaga", "{} no mais tardar", "dá pra ser {}",
    ]
  time: [
    "às {}", "as {}", "lá pelas {}", "por volta das {}", "para as {}", "umas {}", "{} em ponto",
    "até as {}", "que tal às {}", "dá pra ser às {}", "a partir das {}", "chegamos às {}",
    "foi às {}", "tem vaga às {}", "não antes das {}", "o horário é {}",
    ]
  duration: [
    "por {}", "durante {}", "uns {}", "{} mais ou menos", "leva {}", "durou {}", "vamos ficar {}",
    "pelo menos {}", "não mais que {}", "preciso por {}", "apenas {}", "faz {}", "{} no total",
    "até {}", "cerca de {}", "no máximo {}",
    ]
  name: [
    "meu nome é {}", "me chamo {}", "chamo-me {}", "sou {}", "sou o {}", "sou a {}", "aqui é {}",
    "em nome de {}", "coloca no nome de {}", "pode me chamar de {}", "o nome é {}", "é para {}",
    "oi, eu sou {}", "nome: {}", "{}, muito prazer", "quem fala é {}", "{} aqui", "o meu nome é {}",
    ]
  place: [
    "em {}", "de {}", "para {}", "pra {}", "perto de {}", "moro em {}", "estou em {}",
    "ficamos em {}", "nos arredores de {}", "na região de {}", "vou para {}", "a cidade é {}",
    "aqui em {}", "sou de {}", "a de {}", "no centro de {}", "saindo de {}", "{} e região",
    ]
  email: [
    "meu email é {}", "email: {}", "manda para {}", "pode escrever pra {}", "meu e-mail {}",
    "usa {}", "o meu endereço é {}", "o email é {}", "{} é meu email", "está no {}",
    "me cadastrei com {}", "o do trabalho é {}", "envia pro {}", "tenta {}", "no email {}",
    ]
  phone: [
    "meu número é {}", "me liga no {}", "telefone: {}", "pode ligar para {}", "meu celular é {}",
    "o meu telemóvel é {}", "{} é meu número", "o telefone é {}", "tel {}", "no {}", "meu zap é {}",
    "manda mensagem pro {}", "o fixo é {}", "tenta o {}", "contato {}",
    ]
  code: [
    "o número é {}", "o código é {}", "a referência é {}", "ref {}", "está escrito {}",
    "o protocolo é {}", "número {}", "nº {}", "tenho aqui {}", "achei, {}", "no email diz {}",
    "na nota está {}", "{} é o código", "id: {}", "tenta {}", "é o {}",
    ]
  ordinal: [
    "o {}", "o {} por favor", "fico com o {}", "quero o {}", "gostei do {}", "me dá o {}",
    "o {} parece bom", "prefiro o {}", "o {} da lista", "escolho o {}", "com certeza o {}",
    "eu quis dizer o {}", "vamos tentar o {}", "mostra o {}", "pode ser o {}",
    ]

place_links: [de, do, da, dos]
joiners: [", ", " e ", " ", ". ", ", e ", ", ah e "]

openers: [
  hum, então, bom, ah, olha, veja, ó, desculpa, com licença, uma dúvida, aliás, na verdade, tipo,
  seguinte, outra coisa, por favor, por gentileza, escuta, moço, pois,
  ]

closers: [
  por favor, pfv, por gentileza, se possível, se der, quando puder, aliás, kkk, rs, amigo, eu acho,
  sabe, né, tá, então, o quanto antes, pra mim, se faz favor, ":)", "...",
  ]

corrections: [
  "{new} não {old}", "{new}, não {old}", "{new} e não {old}", "não {old}, {new}",
  "{old} não, {new}", "não {old} mas {new}", "{new} em vez de {old}", "{new} ao invés de {old}",
  "desculpa, {new} e não {old}", "quis dizer {new}, não {old}", "eu falei {new} não {old}",
  "troca {old} por {new}", "{old}, não pera, {new}", "{old} quer dizer {new}", "{old} ops {new}",
  "não é {old}, é {new}", "esquece {old}, coloca {new}", "em vez de {old} pode ser {new}",
  "digitei {old} sem querer, é {new}", "{old} estava errado, é {new}", "muda de {old} para {new}",
  "{old}... aliás {new}",
  ]

chat_spelling:
  você: [vc, voce, cê]
  vocês: [vcs, voces]
  não: [nao, ñ, "n", naum]
  que: ["q", ke]
  porque: [pq]
  para: [pra, "p", p/]
  com: ["c", c/]
  também: [tb, tbm, tambem]
  obrigado: [obg, brigado]
  obrigada: [brigada]
  favor: [fvr, favr]
  muito: [mt, mto]
  hoje: [hj]
  amanhã: [amanha, amnh]
  agora: [agr]
  depois: [dps]
  quando: [qnd, qdo]
  quanto: [qnt, qto]
  qual: [ql]
  quero: [qro, kero]
  queria: [qria]
  qualquer: [qq, qlqr]
  está: [tá, ta]
  estou: [tô, to]
  estava: [tava]
  é: [eh]
  tudo: [td]
  nada: [nd]
  mesmo: [msm]
  mensagem: [msg]
  número: [num, nº, numero]
  telefone: [tel]
  celular: [cel]
  informação: [info, informacao]
  endereço: [endereco]
  cartão: [cartao]
  minutos: [min]
  horas: [hrs, hs]
  beleza: [blz]
  comigo: [cmg]
  gente: [gnt]
  ninguém: [ngm]
  alguém: [algm, alguem]
  verdade: [vdd]
  aqui: [aki, aq]
  cadê: [kd, cade]
  onde: [ond]
  mais: ["+"]
  de: ["d"]
  já: [ja]
  só: [so]
  então: [entao, ent]
  preciso: [presiso, precizo]
  fazer: [faze, fzr]
  falar: [flr]

value_grammar:
  number_word: [uma, duas, quatorze, dezesseis, dezessete, dezenove]
  weekday: [
    domingo, segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, segunda,
    terça, quarta, quinta, sexta,
    ]
  date: [
    "{relative_day}", "{weekday}", "{weekday} que vem", "{coming_day}",
    "[{weekday}, ]{day_and_month}", "{day_and_month}[ de {year}]", "{numeric_date}",
    "{day} {which_month}",
    ]
  coming_day: [
    próxima segunda, próxima terça, próxima quarta, próxima quinta, próxima sexta, próximo sábado,
    próximo domingo, nesta sexta, neste sábado,
    ]
  day_and_month: ["{day} de {month}", "{spoken_day} de {month}", "{day} {month}"]
  which_month: [deste mês, do mês que vem, do próximo mês]
  relative_day: [
    hoje, amanhã, depois de amanhã, ontem, anteontem, esta semana, próxima semana, semana que vem,
    este fim de semana, mês que vem,
    ]
  other_date: [
    "{which} {weekday}", "{weekday} {day_and_month}", "daqui a {count} {long_units}",
    "em {few} {long_units}", "há {count} {long_units}", "dia {day}[ de {month}[ de {year}]]",
    "dia {numeric_date}", "primeiro de {month}", "1º de {month}", fim de semana, final de semana,
    fds, semana passada, próximo mês, hj, ano novo, "dia {day} {which_month}",
    "{weekday} desta semana", "{weekday} da próxima semana", "{weekday} da semana que vem",
    "{weekday} próxima", "{weekday}[,] dia {day}[ de {month}]",
    "{weekday}[,] {day_and_month} de {year}", fim do mês,
    ]
  which: [próxima, próximo, nesta, neste, nessa, nesse, esta, este, essa, esse]
  not_date: [segunda via, segunda mão, segunda opção, até amanhã]
  time: [
    "{h}h", "{h}h{mm}", "{h}:{mm}[h]", "{h} horas", "{h}[ ]hs", "{hour} {day_part}",
    "{h12}h {day_part}", "{hour} {past}[ {day_part}]", "{named_time}",
    ]
  past: [e meia, e quinze, e um quarto]
  other_past: ["e {mm}", e dez, e vinte, e trinta, menos um quarto]
  day_part: [da manhã, da tarde, da noite]
  other_day_part: [de manhã, à tarde, de tarde, à noite, da madrugada]
  minutes_to: [quinze, um quarto, dez, vinte, "{minute}"]
  named_time: [meio-dia, meia-noite, meio dia e meia]
  other_time: [
    "{hour} hora[s][ {day_part}]", "{hour} em ponto", "{h12}:{mm} {day_part}",
    "{h}[:{mm}][ ]h[r][s]", "{h12}[ ]pm", "{minutes_to} para as {hour}[ {day_part}]",
    "{minutes_to} pras {hour}[ {day_part}]", "{h12}h{mm} {day_part}",
    "{hour} horas {past}[ {day_part}]",
    ]
  before_hour: [às, pelas, das]
  not_time: ["durante {count}[ ]h[oras]", "por {count}[ ]h[oras]"]
  duration: [
    "{count} {units}", "{few} {long_units}", "uma {unit}", meia hora, uma hora e meia,
    "{few} horas[ e {minute} minutos]", "{minute}[ ]min",
    ]
  units: [segundos, minutos, dias]
  long_units: [dias, noites, semanas, meses, anos]
  unit: [hora, noite, semana, diária]
  other_duration: [
    "{digits}[ ]{any_unit}", "{count} {any_unit}", "{few} horas e meia", "alguns {any_unit}",
    "algumas {any_unit}", uma quinzena,
    ]
  any_unit: ["{unit}[s]", "minuto[s]", "dia[s]", mês, meses, "ano[s]", min, seg, "h[r][s]"]
  datetime: ["{date} às {time}", "{date} {time}", "{date} pelas {time}", "{date}", "{time}"]
  currency: [reais, euros, dólares]
  symbol: [R$]
  other_currency: [
    real, euro, dólar, "conto[s]", pila, centavos, cêntimos, libras, kwanzas, meticais, de reais,
    de euros, de dólares, brl,
    ]
  other_ordinal: [
    primeira, segunda, terceira, quarta, quinta, sexta, sétima, oitava, nona, décima, último,
    última, "{day}ª", "{day}°",
    ]
  not_ordinal: [
    "{weekday}-feira", um segundo, um quarto, segunda via, segunda mão, primeira vez, última vez,
    ]
  not_place: [
    cozinha, quarto, banheiro, casa de banho, sala, sala de estar, corredor, porão, garagem, jardim,
    quintal, terraço, varanda, esplanada, bar, dentro, fora, casa, escritório, trabalho, norte, sul,
    leste, oeste, centro, online,
    ]
  not_number: ["um {word}", "uma {word}"]
  towns: [
    São Paulo, Rio de Janeiro, Belo Horizonte, Brasília, Salvador, Fortaleza, Recife, Curitiba,
    Porto Alegre, Manaus, Belém, Goiânia, Campinas, Florianópolis, Natal, Vitória, Santos, Niterói,
    João Pessoa, Maceió, São Luís, Ribeirão Preto, Uberlândia, Londrina, Foz do Iguaçu, Lisboa,
    Porto, Braga, Coimbra, Faro, Aveiro, Setúbal, Évora, Funchal, Sintra, Guimarães, Luanda, Maputo,
    Londres, Nova York,
    ]

kind_hints:
  number: [
    número, quantidade, qtd, pessoas, idade, unidades, passageiros, hóspedes, adultos, crianças,
    convidados, lugares,
    ]
  ordinal: [opção, posição, escolha]
  amount: [valor, preço, custo, quantia, montante, orçamento, salário, saldo]
  date: [data, dia]
  time: [hora, horário]
  duration: [duração, prazo]
  name: [nome]
  person: [
    pessoa, cliente, usuário, utilizador, hóspede, passageiro, paciente, titular, destinatário,
    completo,
    ]
  first_name: [primeironome]
  last_name: [sobrenome, apelido]
  town: [cidade, município, localidade]
  place: [local, lugar, origem, destino, localização, bairro, zona, região, estação, aeroporto]
  phone: [telefone, celular, telemóvel, whatsapp]
  code: [código, referência, pedido, protocolo, conta, fatura, matrícula, placa, cpf, nif, cep]
