# Model-labelled.

replies:
  affirm: [
    ja, ja bitte, ja gerne, genau, richtig, stimmt, klar, einverstanden, "j", jo, joa, jup, jupp,
    jep, jap, jaa, jaaa, jawohl, jau, jopp, "yes", "k", mhm, gern, gerne, sehr gerne, na klar,
    klaro, ja klar, sicher, aber sicher, natürlich, selbstverständlich, auf jeden fall, auf jeden,
    unbedingt, definitiv, absolut, freilich, logo, logisch, in ordnung, geht klar, geht in ordnung,
    alles klar, passt, passt so, das passt mir, ist recht, korrekt, alles korrekt, alles richtig,
    stimmt so, das stimmt, ganz genau, exakt, so ist es, perfekt, klingt gut, sieht gut aus,
    abgemacht, bestätigt, ich bestätige, bestätigen, ich stimme zu, von mir aus, meinetwegen,
    warum nicht, wieso nicht, kein problem, "kein thema, mach", nichts dagegen,
    ich hab nichts dagegen, spricht nichts dagegen, keine einwände, da sag ich nicht nein,
    keine frage, mach das, mach mal, machen sie das, bitte machen, tu das, leg los, los gehts,
    weiter, fortfahren, schick es ab, abschicken, buch es, bitte buchen, so machen wir es,
    nehme ich, hab ich, bin ich, ja habe ich, ja ist es, will ich, doch, ich denke schon,
    glaub schon, das wäre super, ja danke, ok mach, ja genau, ja das ist richtig,
    ]
  deny: [
    nein, nein danke, nee, nö, lieber nicht, falsch, das stimmt nicht, auf keinen fall, "n", ne,
    nöö, neee, nä, nope, "no", nein nein, neeein, niemals, nie, keinesfalls, bloß nicht,
    bitte nicht, gar nicht, überhaupt nicht, absolut nicht, sicher nicht, natürlich nicht,
    definitiv nicht, ganz bestimmt nicht, kommt nicht in frage, jetzt nicht, heute nicht,
    noch nicht, diesmal nicht, vielleicht später, ein andermal, eher nicht, nicht wirklich,
    ich glaube nicht, denke nicht, leider nein, leider nicht, besser nicht, nicht ganz, äh nein,
    doch nicht, danke nein, kein interesse, kein bedarf, nicht nötig, muss nicht sein,
    brauche ich nicht, will ich nicht, das möchte ich nicht, ich verzichte, nicht richtig,
    nicht korrekt, das ist falsch, stimmt so nicht, passt nicht, das passt mir nicht, geht nicht,
    nicht ok, nicht in ordnung, klingt nicht gut, nicht einverstanden, ich lehne ab,
    ich stimme nicht zu, so war das nicht gemeint, mach das nicht, tu das nicht,
    machen sie das bitte nicht, nicht buchen, buch das nicht, nicht abschicken, schick das nicht ab,
    bitte nicht bestellen, nicht bestätigen, reservier nichts, nichts abbuchen, nicht ändern,
    lösch das nicht, nicht bezahlen, nicht speichern, melde mich nicht an, nicht fortfahren,
    nein nicht weitermachen, keins, keine, keins davon, weder noch, nichts, nix, sonst nichts,
    nein das wars, hab ich nicht, bin ich nicht, ist es nicht, habe keine, nein noch nie,
    nein passt schon, nee alles gut, nein ist schon ok, ok dann nicht, ja lieber doch nicht,
    ok aber noch nicht, ja aber nicht jetzt, "klar, äh doch nicht", ok warte nein,
    ich habe nicht ja gesagt, lass das bitte, kann ich nicht,
    ]
  thanks: [
    danke, vielen dank, danke schön, dankeschön, danke sehr, herzlichen dank, danke dir,
    besten dank, danke ihnen, dankö, danki, dankee, merci, merci vielmal, vergelts gott,
    tausend dank, lieben dank, vielen lieben dank, ich danke, ich bedanke mich, danke für die hilfe,
    danke für ihre mühe, danke für die info, super danke, ok danke, cool danke,
    "perfekt, vielen dank", top danke, prima danke, das hat geholfen, sehr hilfreich,
    du warst eine große hilfe, sehr nett von ihnen, lieb von dir, danke nochmal, trotzdem danke,
    ]
  greeting: [
    hallo, guten tag, guten morgen, guten abend, moin, servus, grüß gott, huhu, moin moin, moinsen,
    grüezi, grüß dich, griaß di, hallöchen, halli hallo, hallo zusammen, tach, tag, morgen zusammen,
    nabend, mahlzeit, hai, heyho, na du, hallo bot, hallo nochmal, hi du, hey ihr,
    schönen guten tag, "hallo, ist da jemand?", jemand da, "hallo?", halloo, sali, hoi,
    sehr geehrte damen und herren,
    ]
  goodbye: [
    tschüss, auf wiedersehen, bis bald, ciao, bis dann, schönen tag noch, gute nacht, bis später,
    tschüs, tschau, tschö, tschüssi, ade, adieu, pfiat di, baba, uf widerluege, wiedersehen,
    auf wiederhören, machs gut, machen sie es gut, bis denne, bis zum nächsten mal, man sieht sich,
    schönen abend noch, schönes wochenende, ich muss los, bin dann mal weg, ok tschüss,
    "danke, tschüss", "das wars, ciao", hau rein, alles gute, gn8, bis die tage, lg und tschüss,
    ]
  cancel: [
    abbrechen, stopp, vergiss es, abbruch, hör auf, ich habe es mir anders überlegt, beenden,
    lass gut sein, halt stopp, aufhören, bitte aufhören, hören sie auf, vergessen sie es,
    vergiss das ganze, ach vergiss es, lass es, lass mal, lassen wir das, hat sich erledigt,
    "schon gut, hat sich erledigt", "egal, vergiss es", ich will abbrechen, bitte abbrechen,
    alles abbrechen, brich das ab, ich will nicht mehr, ich möchte nicht weitermachen, ich gebe auf,
    schluss, schluss damit, es reicht, genug gefragt, ende, raus hier, brauche das nicht mehr,
    können wir aufhören, zurück zum hauptmenü,
    ]
  good_mood: [
    gut, mir geht es gut, sehr gut, super, ich bin glücklich, bestens, prima, großartig,
    mir gehts super, ganz gut, ausgezeichnet, wunderbar, fantastisch, toll, spitze, mega gut,
    blendend, ich fühle mich wohl, bin gut drauf, gut gelaunt, so froh heute,
    könnte nicht besser sein, ging mir nie besser, nicht schlecht, gar nicht übel,
    kann nicht klagen, kann mich nicht beschweren, ich bin nicht traurig,
    überhaupt nicht unglücklich, mir gehts nicht mehr schlecht, gar nicht gestresst,
    viel besser jetzt, läuft bei mir, ich freue mich total, hab einen schönen tag, alles paletti,
    ]
  bad_mood: [
    schlecht, ich bin traurig, nicht gut, mir geht es schlecht, furchtbar, ich bin unglücklich,
    mies, sehr schlecht, schrecklich, elend, beschissen, bescheiden, so traurig, bin down,
    deprimiert, niedergeschlagen, nicht so gut, nicht so toll, nicht besonders, mir gehts nicht gut,
    ich bin nicht glücklich, fühle mich nicht wohl, bin nicht gut drauf, gar nicht super,
    alles andere als gut, könnte besser sein, ging schon mal besser, schlimmer gehts nicht,
    hab einen miesen tag, schlecht gelaunt, total gestresst, ich fühle mich einsam,
    bin fix und fertig, bin so enttäuscht, alles doof, mir ist zum heulen,
    ]
  human: [
    ich möchte mit einem menschen sprechen, mitarbeiter, mensch bitte, echte person bitte,
    kann ich mit jemandem sprechen, verbinde mich mit einem mitarbeiter, kundenservice, berater,
    kundendienst bitte, ich will einen echten menschen, gib mir einen menschen,
    bitte weiterleiten an den support, stellen sie mich durch, gibt es hier auch echte leute,
    ich will nicht mit einem bot reden, "kein bot, ein mensch", ich will den chef sprechen,
    live chat bitte, kann jemand vom team übernehmen, sachbearbeiter sprechen,
    persönliche beratung bitte, hol mal einen kollegen, ich brauche einen ansprechpartner,
    mitarbeiterin bitte, mit agent verbinden,
    ]
  non_answer: [
    moment, warte, weiß nicht, keine ahnung, einen augenblick, ich schau mal nach, warum fragst du,
    bin nicht sicher, moment mal, sekunde, warte kurz, warten sie bitte, gleich,
    bin gleich wieder da, momentchen, lass mich überlegen, muss ich nachschauen, ich suche noch,
    muss erst meine frau fragen, "kurz, es klingelt", hab es gleich, ka, kp, kein plan,
    ich weiß es nicht, weiß ich grad nicht, hab ich vergessen, kann mich nicht erinnern,
    fällt mir nicht ein, schwer zu sagen, gute frage, hab mich noch nicht entschieden,
    kann mich nicht entscheiden, vielleicht, eventuell, jein, kommt drauf an, wer weiß, warum,
    wieso, wozu, wofür brauchen sie das, ist das wichtig, muss ich das angeben, wer will das wissen,
    was passiert mit meinen daten, wo finde ich das, wo steht das, wie finde ich das raus,
    wie sieht das aus, welche meinst du, was meinst du, was, hä, wie bitte, versteh ich nicht,
    nochmal bitte, was gibt es zur auswahl, möchte ich nicht sagen, sag ich nicht, das ist privat,
    geht dich nichts an, keine angabe, hahaha, hihi, äh, ähm, öhm, tja, naja, ach so, oh, ups, also,
    mal sehen, puh,
    ]

yes_words: [ja, jo, klar, genau, ok, ja bitte, ja gerne, jep, richtig, natürlich]

no_words: [
  nein, nee, nö, ne, nein danke, leider nein, lieber nicht, auf keinen fall, eher nicht, nein nein,
  ]

remarks: [
  hab ich doch gesagt, ich habe vorhin nachgesehen, es ist für meine mutter,
  ich bin gerade auf der arbeit, wir haben darüber geredet, hab eben geschaut,
  meine frau meint das auch, es ist ein geschenk, ich hab es eilig, so ist das eben,
  ich habe es mir überlegt, wir sind dann unterwegs, ist mein erstes mal, ich bin neukunde,
  der beleg liegt hier, die kinder sind dabei, ist beruflich, ich habe die mail gelesen,
  ich war letztes jahr da, mein chef hat entschieden, bin am handy, es ist das blaue,
  ich wohne in der nähe, ich nutze die app, wie erwähnt, ich habe den preis gesehen,
  der arzt hat das gesagt, wir haben einen hund, ich sitze im auto, war ein langer tag,
  hab meinen mann gefragt, ich kenne den laden, ist ein firmenkonto, ich zahle meist mit karte,
  wir sind umgezogen, da bin ich sicher, es wird spät, ich war auf der webseite,
  das ist meine entscheidung, wie beim letzten mal, ich habe nicht viel zeit, ich war noch nie da,
  ist nicht für mich selbst, ich bin nicht zu hause, wir haben kein auto, kann grad nicht reden,
  damit hab ich nicht gerechnet, es ist nicht dringend, der brief kam nie an,
  ich nutze es nicht oft, sie weiß es noch nicht, später bin ich nicht da,
  das hat mir keiner gesagt, ich bin nicht von hier, hab die seite nicht gefunden, es eilt nicht,
  hab keinen laptop dabei, war nicht meine idee, wir kennen uns nicht, ich bin kein fachmann,
  ]

negated_commands: [
  "{} nicht", "bitte {} nicht", "nicht {}", "bitte nicht {}", "nein, nicht {}", "{} bitte nicht",
  "auf keinen fall {}", "{} lieber nicht", "noch nicht {}", "warte, nicht {}", "ok aber nicht {}",
  "du sollst nicht {}", "ich will nicht {}", "bloß nicht {}",
  ]

negations: [
  [ich will, ich will nicht], [ich möchte, ich möchte nicht],
  [ich fühle mich, ich fühle mich nicht], [ich bin, ich bin nicht],
  [mir geht es, mir geht es nicht], [mir gehts, mir gehts nicht],
  [ich brauche ein, ich brauche kein], [ich brauche eine, ich brauche keine],
  [ich mag, ich mag nicht], [das ist, das ist nicht], [klingt, klingt nicht], [passt, passt nicht],
  [stimmt, stimmt nicht], [sehr, nicht sehr],
  ]

follow_ups: [
  "und {}?", "was ist mit {}?", "wie ist es mit {}", "und was ist mit {}", "und für {}?",
  "wie siehts aus mit {}", "ok und {}", "gilt das auch für {}?", "{} auch?", "und {} ebenfalls?",
  "auch {}?", "ist das bei {} genauso", "und stattdessen {}?", "aber {}?",
  ]

follow_up_subjects: [
  kinder, am wochenende, studenten, sonntags, im winter, im ausland, das größere, das günstigere,
  meine frau, haustiere, hunde, rentner, gruppen, nachts, vormittags, nächsten monat, online,
  per telefon, im laden, die andere filiale, der premiumtarif, die basisversion, geschäftskunden,
  neue mitglieder, an feiertagen, die app, android, ein laptop, das rote, eine nummer größer,
  gebrauchte, ersatzteile, die rückfahrt, erste klasse, mit dem zug, mit gepäck, ein doppelzimmer,
  frühstück, parkplätze, der pool, vegetarier, getränke, nachtisch, zum mitnehmen, kreditkarten,
  bargeld, sparkonten, ein gemeinschaftskonto, kredite, das zweite, meine andere bestellung,
  expressversand, auf eine insel, außerhalb der stadt, in europa, in übersee, der abendkurs,
  anfänger, die prüfung, teilzeitkräfte, selbstständige, mein sohn, die ganze familie,
  beim zahnarzt, rezepte, notfälle, fahrräder, elektroautos, motorräder, der garten, die küche, gas,
  wasser, mobile daten, der router, ohne vertrag, mit versicherung, danach, im sommer, für ein jahr,
  ]

statements: [
  ich habe letzte woche bestellt und es ist noch nicht da,
  der fahrer hat den karton im regen stehen lassen, am montag wurde doppelt abgebucht,
  wir waren im juni drei nächte dort, nach dem update blieb der bildschirm schwarz,
  ich habe 40 euro dafür bezahlt, meine tochter kommt bald in die schule,
  der bus hat bei uns nicht gehalten, gestern wurde mein flug storniert,
  die app meldet mich ständig ab, ich bin vor ein paar wochen umgezogen,
  der motor macht komische geräusche, das essen kam kalt an, ich bin seit zehn jahren kunde,
  mein vermieter hat die miete erhöht, die waschmaschine hat mittendrin gestoppt,
  seit dienstag habe ich kopfweh, jemand von ihnen hat mich angerufen,
  die farbe ist anders als auf dem foto, wir sind eine fünfköpfige familie,
  ich hab mein portemonnaie im zug verloren, das meeting wurde abgesagt also bin ich heim,
  bis heute früh ging es noch, mein nachbar hat dasselbe problem,
  auf der rechnung steht eine andere summe, ich hing eine stunde in der warteschleife,
  der techniker ist nie aufgetaucht, es ist ein kleiner schwarzer koffer,
  ich bin auf der treppe ausgerutscht, das wasser ist seit zwei tagen braun,
  mein gehalt kommt am monatsende, ich habe mit den tabletten aufgehört, die schuhe drücken vorne,
  wir haben im frühling geheiratet, das lämpchen blinkt orange,
  mir ist einer rückwärts ins auto gefahren, das formular habe ich schon per post geschickt,
  das zimmer roch nach rauch, mein sohn hat heimlich mein konto benutzt,
  der preis ist um 15 prozent gestiegen, ich arbeite meistens nachts, der deckel hatte einen riss,
  unser hund humpelt seit dem wochenende, laut mail wurde es genehmigt,
  abends bricht immer das internet ab, sie hat mir einen gutschein geschenkt,
  ich habe schon mehrmals neu gestartet, die schlange ging ums ganze haus,
  mein altes studio hat den kurs gestrichen, die reparatur hat etwa 200 gekostet,
  an der decke ist ein feuchter fleck, die lehrerin meinte der kurs sei voll,
  ich schreibe im namen meines vaters, der schlüssel dreht sich nicht,
  wir haben es nur zweimal benutzt, die lastschrift ist geplatzt, meine jacke liegt noch im taxi,
  es hat geschneit und die züge standen still, das personal war echt freundlich,
  ich habe es gebraucht gekauft, der brief war an jemand anderen adressiert,
  mein vertrag läuft bis dezember, zwei teller haben gefehlt, der akku hält nur noch eine stunde,
  ich war im ausland als es passierte, die heizung geht nachts von allein an,
  ein kollege hat euch empfohlen, die seite hing beim letzten schritt,
  wir mussten draußen in der kälte warten, ich bin seit kurzem in rente,
  bei der erstattung fehlten zehn euro, beim sturm ist ein baum auf den zaun gefallen,
  ich habe es erst daheim bemerkt, das konzert wurde auf samstag verlegt,
  mein handy ist ins waschbecken gefallen, der versprochene rückruf kam nie,
  die wohnung liegt im dritten stock, donnerstags gehe ich meistens hin,
  der drucker druckt nur die halbe seite, meine schwester hat gekündigt und geld zurückbekommen,
  ]

off_topic: [
  ich will einen transporter mieten, darf meine katze mit ins flugzeug, wie koche ich ein ei,
  meine spülmaschine ist kaputt, wie wird das wetter morgen, erzähl einen witz,
  wer hat gestern das spiel gewonnen, ich muss zum friseur, spiel etwas jazz, stell einen wecker,
  wie verlängere ich meinen pass, ich möchte ein sparkonto eröffnen,
  kann ich einen baukredit bekommen, mein fahrrad hat einen platten, wo ist die nächste apotheke,
  ich möchte pizza bestellen, was ist die hauptstadt von peru, wie hoch ist die zugspitze,
  übersetz das ins französische, ich will gitarre lernen, kannst du einen film empfehlen,
  mein laptop geht nicht an, wie werde ich ameisen los, ich brauche einen klempner,
  ruf mir ein taxi, wann fährt der nächste zug an die küste, ich will mein auto verkaufen,
  kann ich steuern in raten zahlen, wie nehme ich ab, mein zahn tut weh, ich muss zum augenarzt,
  darf man aspirin mit wein nehmen, was soll ich heute kochen,
  wie lange braucht ein hähnchen im ofen, ich möchte einen welpen adoptieren,
  meine katze frisst nicht, kann ich im märz tomaten pflanzen, wie schneide ich rosen,
  mein dach ist undicht, ich will das schlafzimmer streichen, mach das licht aus,
  wie steht der bitcoin, soll ich aktien kaufen, wie schreibe ich einen lebenslauf,
  ich möchte mich bewerben, kann ich elternzeit nehmen, wie bekomme ich mehr gehalt,
  hilf mir bei mathe, wann beginnt das semester, ich will ein buch ausleihen,
  gibt es karten für die oper, wann öffnet der zoo, ich will ins fitnessstudio,
  wie trainiere ich für einen marathon, wo kann man ski fahren, ich brauche ein visum für vietnam,
  such mir einen billigen flug, ich hätte gern ein hotel am meer, mein koffer ist kaputt,
  kann ich den sitzplatz tauschen, ich will mein haus versichern, wie mache ich ein testament,
  ich brauche einen anwalt, kann ich ein knöllchen anfechten, wann kommt die müllabfuhr,
  wie beantrage ich briefwahl, ich möchte ein schlagloch melden, meine therme macht lärm,
  wie lese ich den gaszähler ab, ich will eine solaranlage, mein wlan ist langsam,
  kann ich meine rufnummer mitnehmen, wie setze ich den fernseher zurück,
  meine kopfhörer sind kaputt, ich will ein sofa kaufen, habt ihr winterstiefel,
  kann ich das kleid kürzen lassen, wie entferne ich rotweinflecken, ich möchte blumen verschicken,
  was schenkt man einem teenager, ich suche einen babysitter, wie schläft mein baby durch,
  plane meine hochzeit, ich möchte eine massage buchen, darf ich mich mit 17 tätowieren lassen,
  wie ist mein horoskop, was ist der sinn des lebens, glaubst du an geister, schreib ein gedicht,
  sing ein lied, was gibts in den nachrichten, wer ist bundeskanzler, wie weit ist der mond weg,
  warum ist der himmel blau, rechne meilen in kilometer um, was ist die wurzel aus 81,
  wie binde ich eine krawatte, bring mir schach bei, mein spiel stürzt ab,
  wie installiere ich python, ich will eine webseite bauen, kann ich hier fotos drucken,
  meine kamera stellt nicht scharf, ich brauche einen ölwechsel, wo kann ich mein auto laden,
  wie mache ich den führerschein, ist stau auf der autobahn, ich suche eine wohnung,
  was ist mein haus wert, ich muss ein klavier transportieren, ich habe mich ausgesperrt,
  kann ich blut spenden, ich möchte ehrenamtlich helfen, wie meditiere ich, wo darf man angeln,
  ich will meine zeitung kündigen, meine uhr ist stehen geblieben, erinnere mich ans blumengießen,
  wo entsorge ich batterien, welcher wein passt zu fisch,
  ]

answers:
  any: [
    "{}", "{} bitte", "bitte {}", "das ist {}", "es ist {}", "das wäre {}", "ich glaube {}",
    "{} glaub ich", "äh {}", "ähm, {}", "ach so, {}", "also {}", "wahrscheinlich {}",
    "vielleicht {}", "{} denke ich", "sagen wir {}", "dann {}", "nehmen wir {}",
    "ich würde sagen {}", "{} danke", "{}, vielen dank", "ok {}", "klar, {}", "ja also {}",
    "sorry, {}", "müsste {} sein", "{} wenn möglich", "{} wenn das geht", "{} wäre super",
    "{} passt mir", "{} ist gut", "tragen sie {} ein", "nimm {}", "hier: {}", "ich sagte {}",
    "wie gesagt {}", "mal sehen, {}", "{} soweit ich weiß", "am liebsten {}", "einfach {}",
    "gerne {}", "na {} halt",
    ]
  number: [
    "{} stück", "insgesamt {}", "{} insgesamt", "es sind {}", "wir sind {}", "wir wären {}",
    "etwa {}", "ungefähr {}", "nur {}", "ich brauche {}", "ich nehme {}", "{} personen", "für {}",
    "{} leute", "so um die {}", "ich habe {}", "höchstens {}", "{} davon",
    ]
  amount: [
    "etwa {}", "es hat {} gekostet", "ich habe {} bezahlt", "überweise {}", "der betrag ist {}",
    "so um die {}", "bis zu {}", "nicht mehr als {}", "mein budget ist {}", "insgesamt {}",
    "es waren {}", "ca. {}", "genau {}", "maximal {}", "für {}", "abgebucht wurden {}",
    ]
  date: [
    "am {}", "für {}", "{} würde passen", "wie wäre es mit {}", "geht {}", "das datum ist {}",
    "das war {}", "es ist am {} passiert", "ich kann {}", "ab {}", "bis {}", "für den {}",
    "am besten {}", "wir kommen {}", "{} falls frei", "spätestens {}",
    ]
  time: [
    "um {}", "gegen {}", "so um {}", "für {}", "punkt {}", "bis {}", "ab {}", "wie wäre es um {}",
    "geht {}", "die uhrzeit ist {}", "wir kommen um {}", "das war um {}", "ist um {} was frei",
    "am besten um {}", "nicht vor {}", "spätestens {}",
    ]
  duration: [
    "für {}", "etwa {}", "{} ungefähr", "es dauert {}", "es ging {}", "wir bleiben {}", "ca. {}",
    "mindestens {}", "nicht länger als {}", "ich brauche es {}", "nur {}", "schon {}",
    "insgesamt {}", "bis zu {}", "{} lang", "höchstens {}",
    ]
  name: [
    "ich heiße {}", "mein name ist {}", "ich bin {}", "hier ist {}", "{} hier", "nenn mich {}",
    "der name ist {}", "auf {}", "auf den namen {}", "bitte auf {}", "es ist für {}", "name: {}",
    "hallo ich bin {}", "{} ist mein name", "{} mein name", "bin {}", "unter {}",
    "man nennt mich {}",
    ]
  place: [
    "in {}", "aus {}", "nach {}", "bei {}", "von {}", "ich wohne in {}", "ich bin in {}",
    "wir sitzen in {}", "in der nähe von {}", "nahe {}", "raum {}", "ich fahre nach {}",
    "die stadt ist {}", "irgendwo in {}", "{} und umgebung", "ich komme aus {}", "mitten in {}",
    "ab {}",
    ]
  email: [
    "meine mail ist {}", "email: {}", "schick es an {}", "erreichbar unter {}", "an {}",
    "meine e-mail-adresse lautet {}", "schreiben sie an {}", "die adresse ist {}",
    "{} ist meine mail", "läuft unter {}", "angemeldet bin ich mit {}", "dienstlich {}",
    "per mail an {}", "versuch {}", "bitte an {} senden",
    ]
  phone: [
    "meine nummer ist {}", "ruf mich an unter {}", "telefon: {}", "erreichbar unter {}", "tel {}",
    "handy {}", "meine handynummer lautet {}", "{} ist meine nummer", "die rufnummer ist {}",
    "unter {}", "festnetz {}", "am besten unter {}", "sms an {}", "bitte {} anrufen",
    "versuchen sie {}",
    ]
  code: [
    "die nummer ist {}", "der code lautet {}", "meine referenz ist {}", "nr {}", "da steht {}",
    "die id ist {}", "nummer {}", "ich habe hier {}", "gefunden, {}", "in der mail steht {}",
    "auf dem beleg steht {}", "{} ist die nummer", "es geht um {}", "kennung: {}", "versuch mal {}",
    "sie lautet {}",
    ]
  ordinal: [
    "das {}", "die {}", "der {}", "das {} bitte", "die {} option", "ich nehme das {}",
    "die {} möglichkeit", "mir gefällt das {}", "gib mir das {}", "das {} sieht gut aus",
    "lieber die {}", "das {} in der liste", "auf jeden fall das {}", "ich meinte die {}",
    "zeig mir das {}",
    ]

place_links: [am, an der, im, bei, ob der, vor der]
joiners: [", ", " und ", " ", ". ", ", und zwar ", ", ach und "]

openers: [
  äh, ähm, also, naja, hm, ach, übrigens, sorry, entschuldigung, kurze frage, sag mal, hör mal,
  sagen sie, noch was, bitte, du, ach so, mal ne frage, folgendes, tja,
  ]

closers: [
  bitte, wenn möglich, wenn es geht, bei gelegenheit, übrigens, lol, oder so, halt, eigentlich, mal,
  dann, wäre nett, für mich, wenns recht ist, haha, gell, lg, mfg, ":)", "...",
  ]

corrections: [
  "{new} nicht {old}", "{new}, nicht {old}", "nicht {old}, {new}", "nicht {old} sondern {new}",
  "{new} statt {old}", "{new} anstatt {old}", "sorry, {new} und nicht {old}",
  "ich meinte {new}, nicht {old}", "ich sagte {new} nicht {old}", "ändere {old} auf {new}",
  "lieber {new} als {old}", "{old}, nein warte, {new}", "{old} äh ich meine {new}",
  "es ist nicht {old}, es ist {new}", "doch nicht {old}, lieber {new}", "vergiss {old}, nimm {new}",
  "statt {old} bitte {new}", "hab aus versehen {old} geschrieben, richtig ist {new}",
  "{old} war falsch, es ist {new}", "bitte von {old} auf {new} ändern",
  ]

chat_spelling:
  nicht: [nich, net, ned]
  nichts: [nix]
  ist: [is]
  habe: [hab]
  einen: [nen]
  einem: [nem]
  bitte: [bidde, pls, bitt]
  danke: [thx, dnke]
  vielleicht: [vllt, vlt]
  eventuell: [evtl]
  eigentlich: [eig, eigtl]
  irgendwie: [iwie]
  irgendwann: [iwann]
  irgendwo: [iwo]
  irgendwas: [iwas]
  jetzt: [jz, jetz]
  heute: [heut]
  morgen: [morgn]
  gerade: [grad, grade]
  und: ["u", "&"]
  oder: [od]
  mit: ["m"]
  für: [fuer, "f"]
  möchte: [moechte, möcht]
  können: [koennen]
  würde: [wuerde, würd]
  wäre: [wär, waere]
  hätte: [hätt, haette]
  über: [ueber]
  zurück: [zurueck]
  ändern: [aendern]
  größe: [groesse]
  straße: [str, strasse]
  weiß: [weiss]
  nummer: [nr]
  minuten: [min]
  stunden: [std]
  wochenende: [we]
  termin: [termn]
  information: [info]
  wegen: [wg]
  bezüglich: [bzgl]
  das: [dat]
  was: [wat]
  mal: [ma]
  schon: [scho]
  auch: [au]
  gibt: [gibts]
  geht: [geht's, gehts]
  brauche: [brauch]
  jemand: [jmd]
  wirklich: [wirkl]

value_grammar:
  date: [
    "{relative_day}", "[{which} ]{weekday}", "[{weekday}[,] ]{day_and_month}",
    "{day_and_month}[ {year}]", "{numeric_date}", "{dd}.{MM}.", "{day}. {which_month}",
    ]
  day_and_month: ["{day}.[ ]{month}", "{day} {month}", "{nth_word}[n] {month}"]
  which_month: [dieses monats, nächsten monats, diesen monat]
  before_day: [am, den, zum, vom]
  after_day: ["{month}", "{which_month}", des monats]
  relative_day: [
    heute, morgen, übermorgen, gestern, vorgestern, nächste woche, diese woche, nächsten monat,
    nächstes wochenende, "nächste woche {weekday}",
    ]
  which: [nächsten, diesen, kommenden, letzten]
  other_which: [nächster, dieser, kommender, übernächsten]
  other_date: [
    "in {few} {later}", "vor {few} {later}", in einer woche, wochenende, sonnabend, heiligabend,
    silvester, "{before_day} {day}.{!after_day}", "{day}. des monats",
    "{weekday}[,] den {day_and_month}[ {year}]", "{weekday}[,] [den ]{dd}.{MM}.[{year_or_yy}]",
    "{weekday} nächste[r] woche", "{weekday} diese[r] woche", "nächste woche am {weekday}",
    "diese woche {weekday}", kommende woche, ende des monats,
    ]
  later: [tagen, wochen, monaten]
  time: [
    "{h}[ ]Uhr", "{h}:{mm}[ Uhr]", "{h}.{mm} Uhr", "{h} Uhr {mm}", "{hour} Uhr[ {day_part}]",
    "{named_time}", "{past} {hour}[ {day_part}]", "{day_part} {h12}:{mm}",
    ]
  past: [halb, viertel nach, viertel vor, dreiviertel, zehn nach, zwanzig nach, fünf vor]
  other_past: ["{minute} nach", "{minute} vor", zehn vor, fünf nach, zwanzig vor]
  day_part: [morgens, früh, vormittags, nachmittags, abends]
  other_day_part: [mittags, nachts, am morgen, am vormittag, am nachmittag, am abend, in der früh]
  named_time: ["mittag[s]", mitternacht]
  other_time: [
    ein uhr, "{h12}[ ]pm", "{hour} {day_part}", "{h12}:{mm}[ Uhr] {day_part}",
    "{day_part} [um ]{hour}[:{mm}] Uhr", "{day_part} um {hour}[:{mm}]",
    "{day_part} [um ]{past} {hour}", "{h}h{mm}",
    ]
  before_hour: [um, gegen]
  duration: [
    "{count} {units}", "{few} {long_units}", "eine {unit}", halbe stunde, anderthalb stunden,
    "{few}[ ]{short_unit}", "{few} stunden[ und] {minute} minuten",
    ]
  units: [Sekunden, Minuten, Stunden, Tage]
  long_units: [Tage, Nächte, Wochen, Monate, Jahre]
  unit: [Minute, Stunde, Nacht, Woche]
  short_unit: ["h", std, min]
  other_duration: [
    "{digits}[ ]{any_unit}", "{count} {long_units}[n]", einen tag, einen monat, ein jahr,
    eine halbe stunde, "[eine ]viertelstunde", "ein paar {any_unit}",
    ]
  any_unit: ["{unit}[n]", "tag[e[n]]", "monat[e[n]]", "jahr[e[n]]", "{short_unit}"]
  datetime: ["{date} um {time}", "{date} {time}", "{date} gegen {time}", "{date}", "{time}"]
  currency: [Euro, euro, Dollar, Franken]
  other_currency: [cent, pfund, euros]
  other_ordinal: ["{nth_word}{ending}", "letzte[{ending}]"]
  ending: ["n", "r", "s", "m"]
  not_date: [guten morgen, morgen zusammen]
  not_ordinal: [erstes mal, letzten mal, letztes mal, letztes jahr, letzte woche]
  not_place: [
    Küche, Schlafzimmer, Bad, Badezimmer, Wohnzimmer, Esszimmer, Kinderzimmer, Flur, Keller,
    Dachboden, Garage, Garten, Terrasse, Balkon, Bar, drinnen, draußen, oben, unten, zu Hause,
    Zuhause, Büro, Norden, Süden, Osten, Westen, Zentrum, Innenstadt, online, Girokonto, Sparkonto,
    ]
  towns: [
    Berlin, Hamburg, München, Köln, Frankfurt, Frankfurt am Main, Stuttgart, Düsseldorf, Leipzig,
    Dortmund, Bremen, Dresden, Hannover, Nürnberg, Bonn, Münster, Mannheim, Karlsruhe, Augsburg,
    Freiburg, Kiel, Rostock, Mainz, Heidelberg, Bad Homburg, Wien, Graz, Linz, Salzburg, Innsbruck,
    Zürich, Basel, Bern, Luzern, St. Gallen, Mailand, Venedig, Genf, Barcelona, New York,
    ]

kind_hints:
  number: [anzahl, zahl, menge, personen, alter, gäste, erwachsene, kinder, plätze, teilnehmer]
  amount: [betrag, preis, summe, kosten, gehalt]
  date: [datum, tag]
  time: [zeit]
  duration: [dauer, zeitraum]
  name: [kundenname]
  person: [kunde, kunden, gast, empfänger, kontakt, mitarbeiter]
  first_name: [vorname]
  last_name: [nachname, familienname]
  town: [stadt, wohnort]
  place: [
    ort, ziel, start, standort, zielort, abfahrt, stadtteil, viertel, bezirk, gegend, gebiet,
    bahnhof, flughafen, startort, abholort, lieferort, abfahrtsort, von, nach,
    ]
  phone: [telefon, handy, telefonnummer, rufnummer, handynummer]
  code: [nummer, nr, plz, postleitzahl, kennzeichen, kennung]
