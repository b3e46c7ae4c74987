# Model-labelled.

replies:
  affirm: [
    sì, si, sì grazie, va bene, certo, esatto, d'accordo, confermo, "s", sí, sii, siii, sisi, sì sì,
    "yes", già, eh sì, ma sì, massì, ma certo, certamente, certo che sì, sicuro, sicuramente, ovvio,
    ovviamente, naturalmente, assolutamente sì, senz'altro, senza dubbio, come no, altroché, eccome,
    volentieri, molto volentieri, con piacere, vabene, va benissimo, occhei, mi va bene,
    per me va bene, mi sta bene, ci sta, ci sto, perfetto, esattamente, proprio così, è così,
    giusto, corretto, tutto giusto, tutto corretto, è vero, affermativo, sono d'accordo,
    affare fatto, aggiudicato, confermato, conferma, accetto, approvo, mi sembra buono, perché no,
    nessun problema, non c'è problema, nulla in contrario, non dico di no,
    "niente da cambiare, procedi", vai, vai pure, vai così, dai, dai sì, fallo, fai pure,
    faccia pure, procedi, proceda pure, procediamo, avanti, continua, facciamo così, invia, mandalo,
    prenota pure, lo prendo, sì lo voglio, sì ce l'ho, sì l'ho fatto, sì sono io, penso di sì,
    credo di sì, direi di sì, sarebbe ottimo, mi farebbe piacere, sì per favore, ok procedi,
    "sì, è corretto",
    ]
  deny: [
    "no", no grazie, meglio di no, per niente, sbagliato, non voglio, non credo, assolutamente no,
    "n", nope, noo, nooo, nono, no no, nah, naa, macché, ma no, eh no, negativo, mai, mai e poi mai,
    neanche per sogno, manco per idea, non se ne parla, nient'affatto, niente affatto, certo che no,
    ovviamente no, proprio no, non ora, adesso no, oggi no, non ancora, stavolta no, per ora no,
    magari più tardi, un'altra volta, penso di no, direi di no, temo di no, purtroppo no,
    preferirei di no, non proprio, non esattamente, ehm no, anzi no, in realtà no, grazie ma no,
    passo, non mi interessa, non serve, non c'è bisogno, non è necessario, è sbagliato, errato,
    falso, non è corretto, non è così, non è quello che ho chiesto, c'è un errore, non va bene,
    così non va, non mi sta bene, non mi convince, non sono d'accordo, non accetto, rifiuto,
    non confermo, non farlo, non lo faccia per favore, non procedere, non continuare, non inviarlo,
    non mandare niente, non ordinare, non confermare, non prenotare, non prenotare nulla,
    non addebitarmi niente, non cambiarlo, non cancellarlo, non pagare, non salvare, non iscrivermi,
    non fissarlo, nessuno, nessuna delle due, né l'uno né l'altro, niente, nient'altro,
    "no, è tutto", neanche, non ce l'ho, non l'ho fatto, non lo sono, non lo è, io no,
    "no, va bene così", "no, sono a posto", "no, tutto ok", ok allora no, "sì, meglio non farlo",
    ok ma non ancora, sì ma non adesso, "certo, anzi no", ok aspetta no, non ho detto di sì,
    evita di farlo, non posso,
    ]
  thanks: [
    grazie, grazie mille, ti ringrazio, grazie tante, molte grazie, la ringrazio, grazie dell'aiuto,
    gentilissimo, grz, grazieee, grazie 1000, mille grazie, grazie infinite, grazie davvero,
    grazie di cuore, grazie di tutto, vi ringrazio, grazie a te, grazie per l'informazione,
    grazie per la disponibilità, ok grazie, ottimo grazie, "perfetto, grazie mille",
    benissimo grazie, molto gentile, gentilissima, mi sei stato utile, mi hai salvato,
    sei un grande, ti sono grata, grazie ancora, grazie comunque, grazie lo stesso,
    grazie in anticipo,
    ]
  greeting: [
    ciao, buongiorno, salve, buonasera, ehi, buon pomeriggio, ciao a tutti, buondì, ciaoo, ciauu,
    buon giorno, buona sera, giorno, sera, ehilà, ei, hola, uè, we, bella, pronto, ciao bot,
    ciao di nuovo, rieccomi, salve a tutti, buongiorno a voi, "ciao, buongiorno", salve buonasera,
    ciao come va, "ciao, c'è qualcuno?", c'è nessuno, "ci sei?", piacere, gentili signori, bgiorno,
    ]
  goodbye: [
    arrivederci, a presto, ciao ciao, buona giornata, buona serata, buonanotte, alla prossima,
    a dopo, addio, arrivederla, a domani, a più tardi, a risentirci, ci vediamo, ci sentiamo,
    ci si vede, notte, ti saluto, vi saluto, saluti, cordiali saluti, devo andare, scappo, ora vado,
    vado via, stammi bene, buon lavoro, buon weekend, buon proseguimento, buone cose, un abbraccio,
    ok ciao, "grazie, arrivederci", "è tutto, a presto", ciao e buona giornata,
    ]
  cancel: [
    annulla, lascia stare, lascia perdere, fermati, basta, ho cambiato idea, esci, interrompi,
    annullare, annulla tutto, ferma tutto, smettila, alt, lasci stare, lasciamo perdere,
    lasciamo stare, "fa niente, lascia stare", non importa più, come non detto, fai finta di niente,
    dimentica tutto, fermiamoci qui, chiudiamola qui, voglio smettere, voglio uscire,
    non voglio continuare, non ho più voglia, ci rinuncio, mi arrendo, ci ho ripensato,
    basta domande, termina, non disturbarti, non mi serve più, possiamo fermarci, torna al menu,
    ]
  good_mood: [
    bene, sto bene, molto bene, benissimo, sono felice, tutto bene, alla grande, benone, fantastico,
    meravigliosamente, ottimamente, abbastanza bene, mi sento bene, sono contenta, in gran forma,
    da dio, una favola, tutto a posto, mai stato meglio, meglio di così non si può,
    non potrebbe andare meglio, non male, niente male, non c'è male, non mi lamento,
    non sono triste, non sto più male, per niente stressato, di buon umore, molto meglio ora,
    al settimo cielo, felicissimo, che bella giornata, a gonfie vele, sereno, carico,
    ]
  bad_mood: [
    male, sono triste, malissimo, non sto bene, sto male, sono infelice, uno schifo, da schifo,
    terribile, da cani, depressa, giù di morale, sono giù, a pezzi, a terra, tristissimo, così così,
    insomma, non molto bene, non tanto bene, per niente bene, non mi sento bene, non sono felice,
    non sono contenta, non sono in forma, di cattivo umore, potrebbe andare meglio,
    sono stato meglio, peggio di così non si può, che giornataccia, stressatissima, mi sento solo,
    non ne posso più, sono deluso, mi viene da piangere, va tutto storto,
    ]
  human: [
    voglio parlare con una persona, operatore, un operatore per favore, persona vera,
    posso parlare con qualcuno, passami un operatore, servizio clienti, assistenza umana,
    mi metta in contatto con un consulente, mi serve un essere umano, trasferiscimi all'assistenza,
    c'è una persona con cui parlare, non voglio parlare con un bot,
    "basta robot, voglio una persona", voglio parlare con un responsabile, chat dal vivo,
    può rispondermi qualcuno dello staff, parlare con un addetto, preferisco un impiegato,
    passami un collega, umano, operatrice grazie, qualcuno in carne e ossa,
    fammi parlare con un agente, vorrei un consulente,
    ]
  non_answer: [
    aspetta, un attimo, non lo so, non ne ho idea, non sono sicuro, controllo, perché me lo chiedi,
    un momento, un secondo, un attimino, asp, aspetti, dammi un minuto, arrivo, torno subito,
    fammi pensare, ora guardo, sto cercando, lo sto ancora cercando, devo chiedere a mia moglie,
    dovrei controllare, aspetta che suonano, boh, bo, non so, nn so, non saprei, non sono sicura,
    non ricordo, l'ho dimenticato, non mi viene in mente, difficile dirlo, bella domanda,
    non ho ancora deciso, sono indeciso, forse, può darsi, dipende, chissà, perché, a che serve,
    che importanza ha, a cosa vi serve, è obbligatorio, devo proprio dirlo, chi lo vuole sapere,
    cosa fate con i miei dati, dove lo trovo, dove c'è scritto, come faccio a saperlo, com'è fatto,
    quale intendi, in che senso, cioè, cosa, eh, "come scusa?", non capisco, non ho capito,
    puoi ripetere, che opzioni ci sono, preferisco non dirlo, è personale, non sono affari tuoi,
    non te lo dico, ahah, ahahah, eheh, ehm, mmm, uhm, mah, beh, ah, ops, allora, vediamo,
    ]

yes_words: [sì, si, certo, ok, va bene, sì grazie, esatto, certamente, sisi, d'accordo]

no_words: [
  "no", no grazie, macché, per niente, meglio di no, eh no, no no, non proprio, assolutamente no,
  purtroppo no,
  ]

remarks: [
  l'ho già detto, ho controllato stamattina, è per mia madre, sono al lavoro, ne abbiamo parlato,
  ho appena guardato, me l'ha detto mia moglie, è un regalo, vado di fretta, le cose stanno così,
  ci ho pensato, saremo in viaggio, è la prima volta, sono un nuovo cliente, ho qui lo scontrino,
  ci sono anche i bambini, è per lavoro, ho letto la mail, ci sono stato l'anno scorso,
  ha deciso il capo, scrivo dal cellulare, è quello blu, abito vicino, uso l'app, come dicevo,
  ho visto il prezzo, l'ha detto il medico, abbiamo un cane, sto guidando,
  è stata una giornata lunga, ho chiesto a mio marito, conosco il posto, è un conto aziendale,
  di solito pago con la carta, abbiamo appena traslocato, ne sono certa, si sta facendo tardi,
  ho guardato sul sito, è una mia scelta, come l'altra volta, non ho molto tempo,
  non ci sono mai stato, non è per me, non sono a casa, non abbiamo la macchina,
  ora non posso parlare, non me l'aspettavo, non è urgente, la lettera non è mai arrivata,
  non lo uso spesso, lei non lo sa ancora, dopo non ci sono, nessuno mi ha avvisato,
  non sono di qui, non trovavo la pagina, non c'è fretta, non ho il pc con me,
  non è stata una mia idea, non ci conosciamo, non me ne intendo,
  ]

negated_commands: [
  "non {}", "per favore non {}", "no, non {}", "meglio non {}", "non voglio {}", "{} no",
  "ti prego di non {}", "nn {}", "non {} ancora", "aspetta, non {}", "ok ma non {}", "non serve {}",
  "preferisco non {}", "evita di {}",
  ]

negations: [
  [voglio, non voglio], [vorrei, non vorrei], [mi sento, non mi sento],
  [ho bisogno, non ho bisogno], [mi serve, non mi serve], [mi piace, non mi piace],
  [sono, non sono], [sto, non sto], [è, non è], [va bene, non va bene], [mi sembra, non mi sembra],
  [confermo, non confermo], [accetto, non accetto], [molto, non molto],
  ]

follow_ups: [
  "e {}?", "e per {}?", "e invece {}?", "e per quanto riguarda {}", "e con {}?", "e {} allora",
  "ok e {}", "vale anche per {}?", "anche {}?", "{} pure?", "stessa cosa per {}?",
  "come funziona per {}", "e se fosse {}", "ma {}?",
  ]

follow_up_subjects: [
  i bambini, nel weekend, gli studenti, la domenica, d'inverno, all'estero, quello più grande,
  quello più economico, mia moglie, gli animali, i cani, i pensionati, i gruppi, di notte,
  la mattina, il mese prossimo, online, per telefono, in negozio, l'altra sede, il piano premium,
  la versione base, le aziende, i nuovi iscritti, nei festivi, l'app, android, un tablet,
  quello rosso, una taglia in più, l'usato, i ricambi, il ritorno, la prima classe, in treno,
  con i bagagli, una matrimoniale, la colazione, il parcheggio, la piscina, i celiaci, le bevande,
  il dolce, da asporto, la carta di credito, in contanti, il conto deposito, a rate, i prestiti,
  l'altro, l'ordine precedente, la consegna rapida, in sardegna, fuori città, in svizzera,
  col bonifico, il corso serale, i principianti, l'esame, i part time, le partite iva, mio figlio,
  tutta la famiglia, il dentista, le ricette, le urgenze, le bici, le auto elettriche, gli scooter,
  il giardino, la cucina, il gas, l'acqua, i giga, il modem, senza vincoli, con l'assicurazione,
  dopo, a ferragosto, in contrassegno,
  ]

statements: [
  ho ordinato la settimana scorsa e non è ancora arrivato,
  il corriere ha lasciato il pacco sotto la pioggia, lunedì mi hanno addebitato due volte,
  siamo stati lì tre notti ad agosto, dopo l'aggiornamento lo schermo è rimasto nero,
  l'ho pagato 40 euro, mia figlia a settembre inizia le medie,
  l'autobus non si è fermato e ha tirato dritto, ieri mi hanno cancellato il volo,
  l'app mi butta fuori di continuo, ho cambiato casa qualche settimana fa,
  la macchina fa un rumore strano in frenata, la cena è arrivata fredda, sono cliente da dieci anni,
  il padrone di casa ha alzato ancora l'affitto, la lavatrice si è fermata a metà,
  ho mal di gola da martedì, mi ha chiamato qualcuno dei vostri, il colore è diverso dalla foto,
  in famiglia siamo in cinque, mi hanno rubato il portafoglio in metro,
  la riunione è stata annullata e sono tornato a casa, fino a ieri sera funzionava,
  la mia vicina ha lo stesso problema, in bolletta c'è un altro importo,
  sono rimasto in attesa un'ora, il tecnico non si è mai visto,
  è uno zaino grigio con un portachiavi rosso, sono scivolata sulle scale in ufficio,
  siamo senza acqua calda da due giorni, lo stipendio mi arriva a fine mese,
  ho smesso le pastiglie da un po', le scarpe stringono in punta, ci siamo sposati in primavera,
  la spia lampeggia arancione, mi hanno tamponato al semaforo,
  ho già spedito i moduli per raccomandata, la camera puzzava di fumo,
  mio figlio ha usato il mio account di nascosto, il canone è salito del 15 per cento,
  faccio quasi sempre i turni di notte, il coperchio era crepato, il cane zoppica da sabato,
  mi è arrivato un sms che era stato approvato, la linea cade tutte le sere,
  mi hanno regalato un buono per il compleanno, ho già riavviato più volte,
  la coda arrivava fino in strada, in palestra hanno tolto il corso che facevo,
  la riparazione mi è costata sui 200, c'è una macchia di umido sul soffitto,
  la prof ha detto che i posti erano finiti, scrivo per conto di mio padre, la chiave non gira,
  l'abbiamo usato solo due volte, l'addebito è stato respinto, ho lasciato la giacca sul taxi,
  c'era sciopero e i treni erano fermi, il personale è stato gentilissimo,
  l'ho preso usato da un amico, la lettera era intestata a un altro, il contratto scade a dicembre,
  mancavano due viti, la batteria non dura più niente, ero in ferie quando è successo,
  il riscaldamento parte da solo, mi ha parlato di voi una collega,
  il sito si è bloccato all'ultimo passaggio, ci hanno fatto aspettare fuori al freddo,
  sono in pensione da poco, nel rimborso mancano dieci euro, la grandine ha rotto il lucernario,
  me ne sono accorto tornando a casa, il concerto è stato spostato a venerdì,
  il telefono mi è caduto nel lavandino, dovevano richiamarmi e non l'ha fatto nessuno,
  è al terzo piano senza ascensore, il bancomat mi ha mangiato la carta,
  la stampante fa uscire fogli bianchi, mia sorella ha disdetto e l'hanno rimborsata,
  ]

off_topic: [
  vorrei noleggiare un furgone, posso portare il gatto in aereo, come si fa la carbonara,
  si è rotta la lavastoviglie, domani piove, raccontami una barzelletta, chi ha vinto il derby,
  devo tagliarmi i capelli, metti un po' di jazz, svegliami presto,
  come rinnovo la carta d'identità, voglio aprire un libretto, posso avere un mutuo,
  ho bucato la bici, qual è la farmacia di turno, vorrei ordinare del sushi,
  qual è la capitale del canada, quanto è alto l'etna, traducimi questo in inglese,
  voglio imparare il pianoforte, consigliami una serie, il computer non si accende,
  come mi libero delle zanzare, mi serve un idraulico, chiamami un taxi,
  quando parte il prossimo traghetto, voglio vendere il motorino,
  quando si fa la dichiarazione dei redditi, come faccio a dimagrire, ho mal di denti,
  devo prenotare l'oculista, si può bere con l'antibiotico, cosa cucino stasera,
  quanto deve cuocere il risotto, vorrei adottare un cucciolo, il mio coniglio non mangia,
  quando si semina il basilico, come si pota un ulivo, mi piove dal tetto,
  voglio imbiancare il salotto, spegni la luce, quanto vale l'oro, conviene investire in borsa,
  come si scrive un curriculum, cerco lavoro, quanto dura il congedo di paternità,
  come chiedo un aumento, aiutami con i compiti di latino, quando ricomincia la scuola,
  vorrei prendere un libro in prestito, ci sono biglietti per l'opera, a che ora apre il museo,
  voglio iscrivermi a nuoto, come mi alleno per la maratona, dove si va a sciare,
  serve il visto per l'india, trovami un volo economico, cerco un agriturismo,
  mi si è rotta la valigia, posso cambiare posto, voglio assicurare la casa, come si fa testamento,
  mi serve un avvocato, come faccio ricorso per una multa, quando ritirano l'umido,
  dove devo votare, c'è una buca nella mia via, la caldaia fa rumore, come si legge il contatore,
  vorrei mettere il fotovoltaico, il wifi è lentissimo, posso tenere il mio numero,
  come risintonizzo la tv, le cuffie non vanno più, voglio comprare un materasso, vendete scarponi,
  fate l'orlo ai pantaloni, come tolgo una macchia di sugo, vorrei mandare dei fiori,
  cosa regalo a mia suocera, cerco una tata, il bimbo non dorme, organizzami il matrimonio,
  vorrei fare un massaggio, fa male un tatuaggio, cosa dice il mio oroscopo,
  qual è il senso della vita, credi ai fantasmi, scrivimi una poesia, cantami qualcosa,
  che notizie ci sono, chi è il sindaco di napoli, quanto dista la luna, perché il mare è salato,
  converti i pollici in centimetri, radice quadrata di 144, come si fa il nodo alla cravatta,
  insegnami a giocare a briscola, il gioco si chiude da solo, come installo python,
  voglio fare un sito, fate le fototessere, la fotocamera non mette a fuoco, devo fare il tagliando,
  dov'è un benzinaio, come prendo la patente, c'è coda in tangenziale, cerco un bilocale in affitto,
  quanto vale casa mia, mi serve una ditta di traslochi, sono rimasto chiuso fuori,
  posso donare il sangue, vorrei fare volontariato, come si medita, dove si trovano i porcini,
  voglio disdire il giornale, che numeri sono usciti al lotto, ricordami di annaffiare,
  dove si buttano le pile, che vino va col pesce,
  ]

answers:
  any: [
    "{}", "{} per favore", "{} grazie", "è {}", "sarebbe {}", "credo {}", "{} mi pare", "ehm {}",
    "mmm, {}", "ah, {}", "allora {}", "beh, {}", "probabilmente {}", "forse {}", "diciamo {}",
    "facciamo {}", "direi {}", "{} direi", "{}, grazie mille", "ok {}", "certo, {}", "sì, è {}",
    "scusa, {}", "dovrebbe essere {}", "{} se possibile", "{} se si può", "{} sarebbe perfetto",
    "{} mi va bene", "va bene {}", "metti {}", "segni pure {}", "ecco: {}", "ho detto {}",
    "come dicevo, {}", "vediamo, {}", "{} che io sappia", "{} allora", "meglio {}", "solo {}",
    "vada per {}", "{} ahah", "preferirei {}",
    ]
  number: [
    "siamo in {}", "saremo {}", "in {}", "sono {}", "{} in tutto", "in totale {}", "circa {}",
    "più o meno {}", "soltanto {}", "me ne servono {}", "ne prendo {}", "{} persone", "per {}",
    "{} pezzi", "ne ho {}", "al massimo {}", "ce ne sono {}", "sui {}",
    ]
  amount: [
    "circa {}", "è costato {}", "ho pagato {}", "manda {}", "l'importo è di {}", "sui {}",
    "fino a {}", "non più di {}", "il mio budget è {}", "{} in tutto", "erano {}", "{} esatti",
    "massimo {}", "mi hanno addebitato {}", "per {}", "posso spendere {}",
    ]
  date: [
    "il {}", "per il {}", "per {}", "{} mi andrebbe bene", "che ne dici di {}", "si può {}",
    "la data è {}", "era il {}", "è successo {}", "sono libero {}", "dal {}", "a partire da {}",
    "entro {}", "preferibilmente {}", "arriviamo il {}", "{} se c'è posto", "{} al più tardi",
    "fino al {}",
    ]
  time: [
    "alle {}", "verso le {}", "per le {}", "le {}", "ore {}", "alle ore {}", "{} in punto",
    "intorno alle {}", "entro le {}", "si può alle {}", "dalle {}", "arriviamo alle {}",
    "erano le {}", "c'è posto alle {}", "non prima delle {}", "{} al più tardi",
    ]
  duration: [
    "per {}", "circa {}", "{} più o meno", "ci vogliono {}", "è durato {}", "ci fermiamo {}",
    "almeno {}", "non più di {}", "mi serve per {}", "soltanto {}", "da {}", "{} in tutto",
    "fino a {}", "all'incirca {}", "{} al massimo", "restiamo {}",
    ]
  name: [
    "mi chiamo {}", "il mio nome è {}", "sono {}", "io sono {}", "a nome {}", "a nome di {}",
    "segna a nome {}", "chiamami {}", "il nome è {}", "è per {}", "mi chiamano {}", "ciao, sono {}",
    "nome: {}", "{}, piacere", "parla {}", "da parte di {}", "intestato a {}", "qui {}",
    ]
  place: [
    "a {}", "da {}", "per {}", "verso {}", "vicino a {}", "abito a {}", "sono a {}", "siamo di {}",
    "appena fuori {}", "dalle parti di {}", "vado a {}", "la città è {}", "zona {}",
    "{} e dintorni", "vengo da {}", "quello di {}", "in centro a {}", "parto da {}",
    "in provincia di {}",
    ]
  email: [
    "la mia mail è {}", "email: {}", "mandalo a {}", "scrivimi a {}", "il mio indirizzo è {}",
    "usa {}", "la mail è {}", "{} è la mia email", "è sotto {}", "mi sono registrato con {}",
    "quella di lavoro è {}", "via mail a {}", "prova {}", "inviate pure a {}", "all'indirizzo {}",
    ]
  phone: [
    "il mio numero è {}", "chiamami al {}", "telefono: {}", "mi trovate al {}",
    "il mio cellulare è {}", "cell {}", "{} è il mio numero", "il recapito è {}", "tel {}", "al {}",
    "scrivimi su whatsapp al {}", "il fisso è {}", "prova al {}", "potete chiamare il {}",
    "il numero è {}",
    ]
  code: [
    "il numero è {}", "il codice è {}", "il riferimento è {}", "rif {}", "c'è scritto {}",
    "l'id è {}", "numero {}", "n. {}", "qui ho {}", "trovato, {}", "nella mail dice {}",
    "sulla ricevuta c'è {}", "{} è il codice", "prova {}", "è il {}", "si tratta di {}",
    ]
  ordinal: [
    "il {}", "il {} grazie", "prendo il {}", "voglio il {}", "mi piace il {}", "dammi il {}",
    "il {} sembra buono", "preferisco il {}", "il {} della lista", "scelgo il {}",
    "decisamente il {}", "intendevo il {}", "proviamo il {}", "fammi vedere il {}",
    "vada per il {}",
    ]

place_links: [di, del, sul, al, della]
joiners: [", ", " e ", " ", ". ", ", e ", ", ah e "]

openers: [
  ehm, allora, dunque, beh, mah, ah, senti, senta, scusa, mi scusi, una domanda, a proposito,
  guarda, ascolta, cioè, un'altra cosa, per favore, in pratica, comunque, niente,
  ]

closers: [
  per favore, per piacere, per cortesia, pf, se possibile, se puoi, quando puoi, comunque, ahah,
  credo, sai, se non è un problema, allora, insomma, al più presto, per me, dai, eh, ":)", "...",
  ]

corrections: [
  "{new} non {old}", "{new}, non {old}", "non {old}, {new}", "non {old} ma {new}",
  "{old} no, {new}", "{new} invece di {old}", "{new} al posto di {old}", "{new} anziché {old}",
  "scusa, {new} e non {old}", "intendevo {new}, non {old}", "ho detto {new} non {old}",
  "cambia {old} con {new}", "{old}, no aspetta, {new}", "{old} anzi {new}",
  "{old} scusa volevo dire {new}", "non è {old}, è {new}", "lascia stare {old}, metti {new}",
  "invece di {old} facciamo {new}", "ho scritto {old} per sbaglio, è {new}",
  "{old} era sbagliato, è {new}", "sposta da {old} a {new}", "{old}... cioè {new}",
  ]

chat_spelling:
  non: [nn]
  che: [ke, "k"]
  chi: [ki]
  perché: [xké, xke, perche, perchè]
  per: ["x"]
  però: [xò, pero]
  comunque: [cmq]
  quando: [qnd, qndo]
  quanto: [qnt, qnto]
  quanti: [qnti]
  questo: [qst]
  questa: [qsta]
  quello: [qll]
  qualcosa: [qlcs, qlcosa]
  qualcuno: [qlcn, qlcuno]
  quindi: [qndi]
  grazie: [grz, grax]
  domani: [dmn, doma]
  dopo: [dp]
  adesso: [ade, mo]
  pomeriggio: [pome]
  sono: [sn]
  tutto: [tt, tto]
  tutti: [tti]
  niente: [nnt]
  anche: [anke]
  con: [cn]
  come: [cm]
  cosa: [cs]
  dove: [dv]
  bene: [bn]
  più: ["+", piu, piu']
  è: ["e", e', é]
  c'è: [ce, c'e, cè]
  può: [puo, puo']
  già: [gia]
  così: [cosi]
  città: [citta]
  po': [po, pò]
  ho: ["o"]
  voglio: [vojo, vgl]
  vorrei: [vorei]
  messaggio: [msg, mess]
  numero: [num, nr]
  telefono: [tel]
  cellulare: [cell]
  informazioni: [info]
  appuntamento: [appunt]
  minuti: [min]
  giorni: [gg]
  settimana: [sett]
  aspetta: [asp, spe]
  scusa: [scs]
  troppo: [trp]
  praticamente: [praticam]

value_grammar:
  number_word: [una]
  date: [
    "{relative_day}", "{weekday}[ prossimo]", "questo {weekday}", "[{weekday} ]{day_and_month}",
    "{day_and_month}[ {year}]", "{numeric_date}", "{day} {which_month}",
    ]
  day_and_month: ["{day} {month}", "{spoken_day} {month}"]
  which_month: [di questo mese, del mese prossimo, del prossimo mese]
  after_day: [di, del, "{month}", per cento, "-{MM}"]
  relative_day: [
    oggi, domani, dopodomani, ieri, l'altro ieri, stasera, questa settimana, settimana prossima,
    prossima settimana, questo weekend, mese prossimo,
    ]
  other_date: [
    "tra {count} {long_units}", "fra {count} {long_units}", "{count} {long_units} fa",
    "prossimo {weekday}", domenica prossima, "{weekday} scorso", "{weekday} {day}", "primo {month}",
    "1° {month}", "{day} di {month}", fine settimana, weekend, settimana scorsa, prossimo mese,
    stamattina, stanotte, domattina, natale, capodanno, ferragosto, "il {day}{!after_day}",
    "giorno {day}{!after_day}", questa domenica, prossima domenica, "{weekday} di questa settimana",
    "{weekday} della prossima settimana", "{weekday} della settimana prossima",
    "{weekday}[,] {day_and_month}[ {year}]", dopo domani, fine mese,
    ]
  not_date: [a domani]
  time: [
    "{h}:{mm}", "{h}.{mm}", "{h} e {mm}", "{hour} {day_part}", "{h12}:{mm} {day_part}",
    "{hour} {past}[ {day_part}]", "{named_time}",
    ]
  past: [e mezza, e mezzo, e un quarto, meno un quarto, e trenta, meno dieci]
  other_past: [e dieci, e quindici, e venti, e tre quarti, meno cinque, meno venti]
  day_part: [di mattina, del mattino, del pomeriggio, di sera]
  other_day_part: [della mattina, di pomeriggio, della sera, di notte]
  named_time: [mezzogiorno, mezzanotte]
  other_time: [
    "{hour} in punto", "{h12}[ ]pm", "un quarto alle {hour}[ {day_part}]", "{h12}.{mm} {day_part}",
    "{h12} e {mm} {day_part}", "mezzogiorno {past}",
    ]
  before_hour: [alle, dalle, per le, verso le, entro le, ore]
  duration: [
    "{count} {units}", "{few} {long_units}", "una {unit}", un'ora, mezz'ora, un'ora e mezza,
    "{few} ore e mezza", "{few} ore[ e] {minute} minuti", "{minute}[ ]min",
    ]
  units: [secondi, minuti, ore, giorni]
  long_units: [giorni, notti, settimane, mesi, anni]
  unit: [notte, settimana, giornata]
  other_duration: [
    "{digits}[ ]{any_unit}", "{count} {any_unit}", un minuto, un giorno, un mese, un anno, un ora,
    un'oretta, un quarto d'ora, "un paio di {any_unit}", un paio d'ore, "qualche {any_unit}",
    ]
  any_unit: [
    "{units}", "{long_units}", "{unit}", minuto, ora, giorno, mese, anno, min, sec, gg, "h",
    ]
  datetime: [
    "{date} alle {time}", "{date} {time}", "{date} verso le {time}", "{date} ore {time}", "{date}",
    "{time}",
    ]
  currency: [euro, Euro, dollari, franchi]
  other_currency: [dollaro, sterline, centesimi, euri, di euro, di dollari]
  nth_digits: ["1°", "2°", "3°", "4°", "5°", "6°"]
  ordinal: ["{nth_word}", primo, secondo, terzo, "{nth_digits}"]
  other_ordinal: [
    prima, seconda, terza, quarta, quinta, sesta, settima, ottava, nona, decima, ultimo, ultima,
    "{day}°", "{day}º", "{day}ª",
    ]
  not_ordinal: [
    un secondo, un quarto, secondo me, secondo te, seconda mano, prima di, "prima del[le]",
    prima che, prima possibile, prima volta, ultima volta,
    ]
  not_place: [
    cucina, camera, camera da letto, bagno, soggiorno, salotto, sala, corridoio, cantina, garage,
    giardino, terrazza, balcone, bar, interno, esterno, dentro, fuori, casa, ufficio, nord, sud,
    est, ovest, centro, online,
    ]
  not_number: [
    "una {word}", ci sei, tu sei, chi sei, "sei un[a]", sei stato, sei sicuro, grazie mille,
    mille grazie,
    ]
  towns: [
    Roma, Milano, Napoli, Torino, Palermo, Genova, Bologna, Firenze, Bari, Catania, Venezia, Verona,
    Messina, Padova, Trieste, Brescia, Parma, Modena, Reggio Emilia, Reggio Calabria, Perugia,
    Livorno, Cagliari, Rimini, Salerno, Bergamo, Trento, Bolzano, Pisa, Siena, Lecce, Ancona,
    Pescara, La Spezia, L'Aquila, Como, Lugano, Parigi, Londra, Barcellona,
    ]

kind_hints:
  number: [
    numero, quantità, persone, coperti, età, pezzi, passeggeri, ospiti, adulti, bambini, posti,
    ]
  ordinal: [opzione, scelta, posizione]
  amount: [importo, prezzo, costo, somma, cifra, stipendio, saldo]
  date: [data, giorno]
  time: [ora, orario]
  duration: [durata]
  name: [nome, nominativo]
  person: [
    persona, cliente, utente, ospite, passeggero, paziente, titolare, destinatario, beneficiario,
    completo,
    ]
  last_name: [cognome]
  town: [città, comune, località]
  place: [luogo, partenza, arrivo, origine, destinazione, zona, quartiere, stazione, aeroporto]
  phone: [telefono, cellulare, recapito]
  code: [codice, riferimento, ordine, pratica, conto, fattura, targa, matricola, cap]
