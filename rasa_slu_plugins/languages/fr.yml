# Model-labelled.

replies:
  affirm: [
    oui, ouais, oui merci, d'accord, bien sûr, exactement, c'est ça, allez-y, "o", ui, oue, ouai,
    wi, oé, ouep, ouaip, yep, "yes", ouii, ouiii, oui oui, vi, voui, si, mais si, mais oui, bah oui,
    ben oui, dac, dacc, d'acc, ok ça marche, ça marche, ça roule, ça me va, ça me convient,
    c'est bon, c'est bon pour moi, c'est parfait, parfait, nickel, impec, entendu, très volontiers,
    volontiers, avec plaisir, carrément, grave, absolument, tout à fait, évidemment, certainement,
    effectivement, en effet, exact, correct, c'est correct, c'est exact, c'est bien ça, voilà,
    tout est bon, tout est juste, vrai, affirmatif, je confirme, confirmé, confirmer, je valide,
    valider, j'accepte, je suis d'accord, marché conclu, banco, pourquoi pas, pas de problème,
    pas de souci, "aucun souci, allez-y", sans problème, sans hésiter, je ne dis pas non,
    c'est pas de refus, "rien à changer, on y va", aucune objection, vas-y, go, c'est parti,
    fais-le, faites, on fait comme ça, continue, continuez, envoie, envoyez-le, réservez,
    je le prends, je veux bien, oui j'en ai, oui je l'ai fait, oui c'est moi, je pense que oui,
    je crois bien, ce serait super, oui svp, oui s'il vous plaît, ok vas-y, oui c'est bien ça,
    ]
  deny: [
    non, non merci, nan, pas du tout, c'est faux, je ne veux pas, plutôt pas, pas vraiment, "n",
    "no", nn, nope, nop, noon, nonn, non non, nan nan, bah non, ben non, mais non, euh non, ah non,
    eh non, niet, négatif, jamais, jamais de la vie, surtout pas, absolument pas, certainement pas,
    bien sûr que non, pas question, hors de question, en aucun cas, pantoute, pas maintenant,
    pas aujourd'hui, pas encore, pas cette fois, pas pour l'instant, peut-être plus tard,
    une autre fois, je ne pense pas, je crois pas, je préfère pas, vaut mieux pas, pas tout à fait,
    pas exactement, désolé non, finalement non, merci mais non, sans façon, je passe,
    ça ne m'intéresse pas, pas intéressé, pas besoin, pas la peine, ce n'est pas nécessaire, faux,
    incorrect, c'est pas ça, ce n'est pas correct, il y a une erreur, c'est pas ce que j'ai demandé,
    c'est pas bon, ça ne me va pas, ça me convient pas, pas d'accord, je ne suis pas d'accord,
    je refuse, je n'accepte pas, je ne confirme pas, ne fais pas ça, ne le faites pas, fais pas ça,
    ne continuez pas, n'envoyez rien, l'envoie pas, ne commandez pas, ne validez pas,
    ne réservez pas, réserve pas, ne me débitez pas, ne changez rien, ne le supprime pas,
    ne payez pas, n'enregistre pas ça, ne m'inscrivez pas, aucun, aucune des deux,
    ni l'un ni l'autre, rien, rien d'autre, non c'est tout, non ça ira, j'en ai pas,
    je ne l'ai pas fait, pas moi, ce n'est pas le cas, non plus, non c'est bon, non ça va,
    nan tout va bien, ok alors non, ouais non, d'accord mais pas encore, oui mais pas maintenant,
    "bien sûr, enfin non", ok attends non, je n'ai pas dit oui, évitez de faire ça, je ne peux pas,
    ]
  thanks: [
    merci, merci beaucoup, merci bien, je vous remercie, mille mercis, merci infiniment,
    merci pour votre aide, un grand merci, mci, mrc, merciii, cimer, merci bcp, merki,
    je te remercie, merci à vous, merci à toi, merci pour tout, merci pour l'info,
    merci pour votre temps, super merci, ok merci, top merci, "parfait, merci beaucoup",
    d'accord merci, c'est gentil, c'est très aimable, ça m'a bien aidé, tu m'as sauvé, t'es au top,
    encore merci, merci mille fois, merci quand même, merci d'avance, avec mes remerciements,
    ]
  greeting: [
    bonjour, salut, bonsoir, coucou, bonjour à vous, allô, bjr, slt, cc, bsr, yo, wesh, hé,
    hello vous, salut salut, re, rebonjour, re-bonjour, bien le bonjour, bonjour bonjour, bonjouur,
    salut toi, salut le bot, bonjour à tous, bonjour l'équipe, bonjour madame, bonjour monsieur,
    "madame, monsieur", "bonjour, il y a quelqu'un ?", y a quelqu'un, "vous êtes là ?", enchanté,
    bon matin, salut ça va, kikou,
    ]
  goodbye: [
    au revoir, à bientôt, bonne journée, à plus, bonne soirée, bonne nuit, à plus tard, ciao, a+,
    à+, tchao, tchuss, à la prochaine, à demain, à tout à l'heure, à toute, à une prochaine fois,
    adieu, orevoir, bonne continuation, bon week-end, bonne fin de journée, belle journée à vous,
    prends soin de toi, portez-vous bien, je dois y aller, je file, j'y vais, je vous laisse,
    allez salut, ok au revoir, "merci, au revoir", "c'est tout, bonne journée", bisous, biz,
    au plaisir,
    ]
  cancel: [
    annuler, laisse tomber, arrête, oublie ça, annule ça, j'ai changé d'avis, quitter, abandonner,
    arrêtez, stop stop, arrête tout, annule tout, on annule, laissez tomber, laisse béton, oubliez,
    oublie ce que j'ai dit, oublie tout, bon laisse, "tant pis, on laisse", on arrête là,
    restons-en là, je veux arrêter, je ne veux pas continuer, j'ai plus envie, j'abandonne,
    ça suffit, assez de questions, terminer, sortir, ne vous embêtez pas, finalement laisse tomber,
    je n'en ai plus besoin, on peut arrêter, retour au menu, sortez-moi de là,
    ]
  good_mood: [
    ça va bien, bien, très bien, super, je suis heureux, ça va, génial, en pleine forme, au top,
    à merveille, formidable, excellent, plutôt bien, trop bien, je vais bien, je me sens bien,
    je suis contente, ravi, j'ai la pêche, la forme, tranquille, on ne peut mieux,
    jamais été aussi bien, pas mal, pas mal du tout, je ne me plains pas, je ne suis pas triste,
    pas malheureuse du tout, je ne vais plus mal, pas stressé du tout, de bonne humeur,
    beaucoup mieux, aux anges, la vie est belle, je passe une super journée, ça baigne,
    ]
  bad_mood: [
    mal, je suis triste, ça ne va pas, pas bien, très mal, je suis malheureux, horrible, affreux,
    nul, bof, déprimée, j'ai le cafard, j'ai pas le moral, au fond du trou, trop triste,
    j'ai le seum, pas terrible, pas top, pas génial, pas très bien, ça va pas fort,
    ça va pas du tout, je ne me sens pas bien, je ne suis pas heureuse, pas content, pas en forme,
    de mauvaise humeur, ça pourrait aller mieux, j'ai connu mieux, ça ne peut pas être pire,
    sale journée, super stressée, je me sens seul, j'en ai marre, tellement déçu,
    j'ai envie de pleurer,
    ]
  human: [
    je veux parler à un humain, conseiller, un conseiller svp, une vraie personne,
    puis-je parler à quelqu'un, passez-moi un agent, service client, opérateur,
    mettez-moi en relation avec un conseiller, il me faut un être humain, transférez-moi au support,
    y a-t-il quelqu'un de réel, je ne veux pas parler à un robot, "marre du bot, un humain",
    je veux voir un responsable, chat en direct, quelqu'un de l'équipe peut prendre le relais,
    parler à une conseillère, je préfère avoir un employé, passe-moi un collègue, humain,
    un agent s'il vous plaît, je souhaite joindre le sav, parler à un préposé,
    je veux un vrai interlocuteur,
    ]
  non_answer: [
    attends, un instant, je ne sais pas, aucune idée, pas sûr, je vérifie, pourquoi cette question,
    attendez, une seconde, deux secondes, minute, un moment svp, patientez, je reviens, bouge pas,
    laisse-moi réfléchir, je regarde, je cherche, je cherche encore, faut que je demande à ma femme,
    je dois vérifier, attends on sonne, jsp, chais pas, je sais pas, j'en sais rien,
    je ne suis pas sûre, je ne m'en souviens plus, j'ai oublié, je sais plus, difficile à dire,
    bonne question, je n'ai pas encore décidé, j'hésite, peut-être, ça dépend, qui sait, pourquoi,
    pour quoi faire, qu'est-ce que ça change, vous en avez besoin pour quoi, c'est obligatoire,
    je suis obligé de répondre, qui demande, que faites-vous de mes données, je trouve ça où,
    c'est écrit où, comment je peux le savoir, ça ressemble à quoi, lequel, c'est-à-dire, quoi,
    hein, comment, "pardon ?", je ne comprends pas, j'ai pas compris, vous pouvez répéter,
    quels sont les choix, je préfère ne pas le dire, c'est personnel, ça ne vous regarde pas,
    je le dirai pas, mdr, ptdr, hihi, euh, heu, hum, bah, ben, ah, oh, oups, alors, voyons, pff,
    ]

yes_words: [oui, ouais, d'accord, ok, bien sûr, oui merci, exact, tout à fait, ouep, volontiers]

no_words: [
  non, nan, non merci, pas du tout, ah non, non désolé, pas vraiment, non non, surtout pas, bah non,
  ]

remarks: [
  je l'ai déjà dit, j'ai vérifié ce matin, c'est pour ma mère, je suis au boulot, on en a parlé,
  je viens de regarder, c'est ma femme qui me l'a dit, c'est un cadeau, je suis pressé,
  c'est comme ça, j'y ai réfléchi, on sera en déplacement, c'est la première fois,
  je suis nouvelle cliente, j'ai le ticket sous les yeux, les enfants sont avec moi,
  c'est pour le travail, j'ai lu le mail, j'y étais l'an dernier, mon chef a tranché,
  je suis sur mon portable, c'est le bleu, j'habite à côté, j'utilise l'appli, comme indiqué,
  j'ai vu le tarif, le médecin me l'a dit, on a un chien, je suis en voiture,
  la journée a été longue, j'ai demandé à mon mari, je connais l'endroit, c'est un compte pro,
  je paie par carte d'habitude, on vient de déménager, j'en suis certaine, il se fait tard,
  j'ai regardé sur le site, c'est mon choix, comme la dernière fois, j'ai pas beaucoup de temps,
  je n'y suis jamais allé, c'est pas pour moi, je ne suis pas chez moi, on n'a pas de voiture,
  je peux pas parler là, je ne m'y attendais pas, ce n'est pas urgent,
  je n'ai jamais reçu le courrier, je m'en sers pas souvent, elle n'est pas encore au courant,
  je serai pas là après, personne ne m'a prévenu, je ne suis pas du coin, j'ai pas trouvé la page,
  rien ne presse, j'ai pas mon ordi, c'était pas mon idée, on ne se connaît pas,
  je n'y connais rien,
  ]

negated_commands: [
  "ne {} pas", "{} pas", "ne pas {}", "surtout ne {} pas", "non, ne {} pas", "merci de ne pas {}",
  "je ne veux pas {}", "faut pas {}", "ne {} pas encore", "attends, ne {} pas", "ok mais ne {} pas",
  "pas besoin de {}", "je préfère ne pas {}", "ne {} surtout pas",
  ]

negations: [
  [je veux, je ne veux pas], [je me sens, je ne me sens pas], [j'ai besoin, je n'ai pas besoin],
  [j'aime, je n'aime pas], [je suis, je ne suis pas], [je voudrais, je ne voudrais pas],
  [je souhaite, je ne souhaite pas], [je vais, je ne vais pas], [c'est, c'est pas],
  [ça va, ça va pas], [ça me va, ça ne me va pas], [ça marche, ça marche pas], [très, pas très],
  ]

follow_ups: [
  "et {} ?", "et pour {} ?", "et {} alors", "qu'en est-il pour {}", "et concernant {}",
  "et avec {} ?", "ok et {}", "pareil pour {} ?", "{} aussi ?", "et {} également ?",
  "même question pour {}", "c'est pareil avec {}", "et plutôt {} ?", "mais {} ?",
  ]

follow_up_subjects: [
  les enfants, le week-end, les étudiants, le dimanche, en hiver, à l'étranger, le plus grand,
  le moins cher, ma femme, les animaux, les chiens, les retraités, les groupes, la nuit, le matin,
  le mois prochain, en ligne, par téléphone, en magasin, l'autre agence, la formule premium,
  la version de base, les pros, les nouveaux adhérents, les jours fériés, l'appli, android,
  une tablette, le rouge, la taille au-dessus, d'occasion, les pièces détachées, le retour,
  la première classe, en train, avec des bagages, une chambre double, le petit déjeuner, le parking,
  la piscine, les végétariens, les boissons, le dessert, à emporter, la carte bleue, en espèces,
  le livret, un compte joint, les prêts, l'autre, ma commande précédente, la livraison express,
  en corse, en banlieue, en belgique, l'outre-mer, les cours du soir, les débutants, l'examen,
  les temps partiels, les indépendants, mon fils, toute la famille, le dentiste, les ordonnances,
  les urgences, les vélos, les voitures électriques, les scooters, le jardin, la cuisine, le gaz,
  l'eau, la 5g, la box, sans engagement, avec l'assurance, ensuite, pendant les vacances,
  en point relais,
  ]

statements: [
  j'ai commandé la semaine dernière et toujours rien, le livreur a laissé le carton sous la pluie,
  j'ai été débité deux fois lundi, on y a passé trois nuits en août,
  l'écran est resté noir après la mise à jour, je l'ai payé 40 euros,
  ma fille entre au collège à la rentrée, le bus ne s'est pas arrêté, mon vol a été annulé hier,
  l'appli me déconnecte tout le temps, j'ai déménagé il y a quelques semaines,
  la voiture fait un drôle de bruit au freinage, le repas est arrivé froid,
  je suis cliente depuis dix ans, le proprio a encore augmenté le loyer,
  la machine s'est arrêtée en plein cycle, j'ai mal à la gorge depuis mardi,
  quelqu'un de chez vous m'a appelé, la couleur n'est pas celle de la photo,
  on est cinq à la maison, on m'a volé mon portefeuille dans le métro,
  la réunion a été annulée donc je suis rentré, ça marchait encore hier soir,
  ma voisine a le même souci, la facture indique un autre montant,
  j'ai poireauté une heure au téléphone, le technicien n'est jamais passé,
  c'est un sac à dos gris avec un porte-clés rouge, j'ai glissé dans l'escalier au travail,
  on n'a plus d'eau chaude depuis deux jours, ma paie tombe en fin de mois,
  j'ai arrêté les cachets il y a un moment, les chaussures me serrent, on s'est pacsés au printemps,
  le voyant clignote en orange, on m'a embouti sur le parking,
  j'ai déjà renvoyé le dossier en recommandé, la chambre sentait le tabac,
  mon fils a utilisé mon compte en cachette, la cotisation a pris 15 pour cent,
  je bosse surtout de nuit, le couvercle était fendu, notre chien boite depuis samedi,
  j'ai reçu un mail disant que c'était accepté, la connexion saute tous les soirs,
  on m'a offert un bon pour mon anniversaire, j'ai déjà redémarré plusieurs fois,
  la file allait jusque dans la rue, ma salle a supprimé le cours que j'aimais,
  la réparation m'a coûté dans les 200, il y a une tache d'humidité au plafond,
  la prof a dit que c'était complet, j'écris de la part de mon père, la clé ne tourne plus,
  on ne s'en est servi que deux fois, le prélèvement a été rejeté,
  j'ai oublié ma veste dans le taxi, il y avait grève et aucun train ne roulait,
  le personnel était adorable, je l'ai racheté à un ami,
  le courrier était au nom de quelqu'un d'autre, mon contrat court jusqu'en décembre,
  il manquait deux vis, la batterie ne tient plus, j'étais en vacances quand c'est arrivé,
  le chauffage se met en route tout seul, une collègue m'a parlé de vous,
  le site a planté à la dernière étape, on a attendu dehors dans le froid,
  je suis à la retraite depuis peu, il manque dix euros sur le remboursement,
  la grêle a cassé la véranda, je m'en suis aperçu en rentrant, le concert a été reporté à vendredi,
  mon téléphone est tombé dans l'évier, on devait me rappeler et personne ne l'a fait,
  c'est au troisième sans ascenseur, le distributeur a avalé ma carte,
  l'imprimante sort des pages blanches, ma sœur a résilié et elle a été remboursée,
  ]

off_topic: [
  je veux louer un utilitaire, mon chat peut voyager en cabine, c'est quoi la recette des crêpes,
  mon lave-vaisselle est en panne, il va faire beau demain, raconte une blague,
  qui a gagné le match hier, il faut que j'aille chez le coiffeur, mets du jazz, réveille-moi tôt,
  comment refaire ma carte d'identité, je voudrais ouvrir un livret,
  est-ce que je peux avoir un prêt immobilier, mon vélo est crevé, où est la pharmacie de garde,
  je veux commander des sushis, quelle est la capitale du canada, combien mesure le mont blanc,
  traduis ça en anglais, j'aimerais apprendre le piano, tu me conseilles quelle série,
  mon ordi ne démarre plus, comment se débarrasser des punaises de lit, je cherche un plombier,
  appelle-moi un taxi, à quelle heure part le prochain tgv, je veux vendre mon scooter,
  quand faut-il déclarer ses impôts, comment perdre du poids, j'ai une rage de dents,
  il me faut un rendez-vous chez l'ophtalmo, on peut boire de l'alcool avec des antibiotiques,
  qu'est-ce qu'on mange ce soir, combien de temps pour cuire un gigot, je veux adopter un chiot,
  mon lapin ne mange plus, quand semer les tomates, comment tailler un pommier, ma toiture fuit,
  je veux repeindre le salon, éteins la lumière, quel est le cours de l'or,
  faut-il investir en bourse, comment rédiger une lettre de motivation, je cherche un stage,
  combien dure le congé paternité, comment demander une augmentation,
  aide-moi pour mes devoirs de maths, c'est quand la rentrée, je veux emprunter un livre,
  il reste des places pour le théâtre, le musée ouvre à quelle heure,
  je veux m'inscrire à la piscine, comment préparer un marathon, où aller skier,
  il faut un visa pour le japon, trouve-moi un vol pas cher, je cherche un gîte en bord de mer,
  ma valise est cassée, je peux changer de siège, je veux assurer mon appartement,
  comment faire un testament, j'ai besoin d'un avocat, comment contester une amende,
  quand passent les encombrants, comment faire une procuration, il y a un nid-de-poule dans ma rue,
  ma chaudière fait du bruit, comment relever mon compteur, je veux des panneaux solaires,
  mon wifi rame, je peux garder mon numéro, comment régler ma télé, mes écouteurs ne marchent plus,
  je veux acheter un matelas, vous vendez des bottes, vous faites les ourlets,
  comment enlever une tache de gras, je veux faire livrer des fleurs, quoi offrir à ma belle-mère,
  je cherche une nounou, mon bébé ne fait pas ses nuits, organise mon mariage,
  je voudrais un massage, ça fait mal un tatouage, que dit mon horoscope,
  quel est le sens de la vie, tu crois aux fantômes, écris-moi un poème, chante quelque chose,
  quelles sont les infos, qui est le roi des belges, la lune est à quelle distance,
  pourquoi la mer est salée, convertis des pouces en centimètres, racine carrée de 144,
  comment faire un nœud de cravate, apprends-moi la belote, mon jeu plante,
  comment installer python, je veux créer un site, où faire des photos d'identité,
  mon appareil ne fait plus la mise au point, je dois faire la vidange, où recharger ma voiture,
  comment passer le permis, ça bouchonne sur le périph, je cherche un studio à louer,
  combien vaut ma maison, il me faut des déménageurs, j'ai claqué la porte avec les clés dedans,
  je peux donner mon sang, je veux faire du bénévolat, comment méditer, où trouver des champignons,
  je veux résilier mon magazine, quels sont les résultats du loto,
  rappelle-moi d'arroser les plantes, où jeter les piles, quel vin avec une raclette,
  ]

answers:
  any: [
    "{}", "{} svp", "{} stp", "{} s'il vous plaît", "c'est {}", "ce serait {}", "ce sera {}",
    "je pense {}", "{} je crois", "euh {}", "ah, {}", "alors {}", "ben {}", "sans doute {}",
    "peut-être {}", "disons {}", "mettez {}", "va pour {}", "je dirais {}", "{} merci",
    "{}, merci beaucoup", "ok {}", "bien sûr, {}", "oui c'est {}", "pardon, {}", "ça doit être {}",
    "{} si possible", "{} si ça vous va", "{} ce serait top", "{} ça me va", "{} c'est bien",
    "notez {}", "voici : {}", "j'ai dit {}", "comme je disais, {}", "voyons, {}", "{} il me semble",
    "{} du coup", "plutôt {}", "juste {}", "{} mdr", "on part sur {}",
    ]
  number: [
    "on est {}", "nous serons {}", "on sera {}", "il y en a {}", "{} en tout", "{} au total",
    "environ {}", "à peu près {}", "seulement {}", "il m'en faut {}", "j'en prends {}",
    "{} personnes", "pour {}", "{} pièces", "j'en ai {}", "{} maximum", "dans les {}",
    "{} pas plus",
    ]
  amount: [
    "environ {}", "ça a coûté {}", "j'ai payé {}", "envoie {}", "le montant est de {}",
    "dans les {}", "jusqu'à {}", "pas plus de {}", "mon budget est de {}", "{} en tout",
    "ça faisait {}", "{} pile", "{} max", "on m'a prélevé {}", "pour {}", "je peux mettre {}",
    ]
  date: [
    "le {}", "pour le {}", "pour {}", "{} m'arrangerait", "pourquoi pas {}", "c'est possible {}",
    "la date c'est {}", "c'était le {}", "c'est arrivé {}", "je suis dispo {}", "à partir du {}",
    "dès {}", "jusqu'au {}", "idéalement {}", "on arrive le {}", "{} s'il reste de la place",
    "{} au plus tard", "du {}",
    ]
  time: [
    "à {}", "vers {}", "pour {}", "{} pile", "aux alentours de {}", "d'ici {}", "dès {}",
    "à partir de {}", "pourquoi pas {}", "c'est possible à {}", "on sera là à {}", "c'était à {}",
    "vous avez de la place à {}", "idéalement à {}", "pas avant {}", "{} au plus tard",
    "sur le coup de {}",
    ]
  duration: [
    "pour {}", "pendant {}", "environ {}", "{} à peu près", "ça prend {}", "ça a duré {}",
    "on reste {}", "au moins {}", "pas plus de {}", "j'en ai besoin {}", "juste {}", "ça fait {}",
    "depuis {}", "{} en tout", "jusqu'à {}", "{} grand max",
    ]
  name: [
    "je m'appelle {}", "mon nom est {}", "moi c'est {}", "je suis {}", "ici {}", "au nom de {}",
    "mettez au nom de {}", "appelez-moi {}", "le nom c'est {}", "c'est pour {}", "on m'appelle {}",
    "bonjour, c'est {}", "nom : {}", "{}, enchanté", "de la part de {}", "je me nomme {}",
    "c'est au nom de {}", "mon nom c'est {}",
    ]
  place: [
    "à {}", "de {}", "depuis {}", "vers {}", "sur {}", "près de {}", "j'habite à {}",
    "je suis à {}", "on est basés à {}", "à côté de {}", "du côté de {}", "je vais à {}",
    "la ville c'est {}", "{} et alentours", "je viens de {}", "celui de {}",
    "en plein centre de {}", "au départ de {}", "direction {}",
    ]
  email: [
    "mon mail c'est {}", "email : {}", "envoyez-le à {}", "écrivez-moi à {}", "mon adresse est {}",
    "utilisez {}", "mon courriel est {}", "l'adresse c'est {}", "{} c'est mon mail",
    "c'est sous {}", "je me suis inscrit avec {}", "mon mail pro {}", "par mail à {}", "essayez {}",
    "sur {}",
    ]
  phone: [
    "mon numéro c'est {}", "appelez-moi au {}", "téléphone : {}", "je suis joignable au {}",
    "mon portable est le {}", "mon num {}", "{} c'est mon numéro", "le numéro est le {}", "tél {}",
    "au {}", "par sms au {}", "mon fixe {}", "essayez le {}", "mon cellulaire est le {}",
    "c'est le {}",
    ]
  code: [
    "le numéro est {}", "le code c'est {}", "ma référence est {}", "réf {}", "il y a écrit {}",
    "l'identifiant est {}", "numéro {}", "n° {}", "j'ai {} ici", "trouvé, {}", "le mail indique {}",
    "sur le ticket c'est {}", "{} c'est la référence", "essayez {}", "c'est le {}",
    "ça concerne {}",
    ]
  ordinal: [
    "le {}", "le {} svp", "le {} choix", "je prends le {}", "va pour le {}", "j'aime bien le {}",
    "donnez-moi le {}", "le {} a l'air bien", "je préfère le {}", "le {} de la liste",
    "clairement le {}", "je parlais du {}", "essayons le {}", "montre-moi le {}", "plutôt le {}",
    ]

place_links: [sur, en, sous, de, les]
joiners: [", ", " et ", " ", ". ", ", et ", ", ah et "]

openers: [
  euh, alors, bon, ben, hum, ah, en fait, au fait, pardon, excusez-moi, petite question, dis, dites,
  écoute, du coup, autre chose, svp, voilà, sinon, franchement,
  ]

closers: [
  svp, stp, s'il vous plaît, s'il te plaît, si possible, quand vous pouvez, au fait, mdr,
  je suppose, tu vois, si ça ne dérange pas, du coup, en fait, au plus vite, pour moi, quoi, hein,
  cordialement, ":)", "...",
  ]

corrections: [
  "{new} pas {old}", "{new}, pas {old}", "pas {old}, {new}", "pas {old} mais {new}",
  "{new} et non {old}", "{new} au lieu de {old}", "{new} plutôt que {old}",
  "{new} à la place de {old}", "pardon, {new} et pas {old}", "je voulais dire {new}, pas {old}",
  "j'ai dit {new} pas {old}", "remplace {old} par {new}", "{old}, non attends, {new}",
  "{old} pardon je veux dire {new}", "c'est pas {old}, c'est {new}", "oublie {old}, mets {new}",
  "au lieu de {old} on peut faire {new}", "j'ai tapé {old} par erreur, c'est {new}",
  "{old} c'était faux, c'est {new}", "passez de {old} à {new}", "{old}... enfin {new}",
  ]

chat_spelling:
  bonjour: [bjr, bonjr]
  bonsoir: [bsr]
  salut: [slt]
  merci: [mci, mrc]
  beaucoup: [bcp]
  pourquoi: [pk, pq, pkoi]
  quoi: [koi, kwa]
  que: [ke, "q"]
  qui: [ki]
  quand: [qd, kan]
  quel: [kel]
  quelle: [kelle]
  comment: [cmt, cmnt]
  combien: [cb, cmb]
  c'est: ["c", cest, c est]
  j'ai: ["g", jai, j ai]
  je: ["j"]
  suis: [sui]
  pas: [pa]
  plus: ["+"]
  pour: [pr]
  avec: [av, avc]
  dans: [ds]
  vous: [vs]
  nous: [ns]
  tout: [tt]
  tous: [ts]
  toujours: [tjr, tjrs]
  jamais: [jms]
  demain: [dem1, "2main", dmain]
  aujourd'hui: [auj, ajd, aujourdhui]
  maintenant: [mtn]
  rendez-vous: [rdv]
  problème: [pb, pblm, probleme]
  message: [msg]
  numéro: [num, numero]
  téléphone: [tel, tél]
  information: [info]
  quelque: [qq]
  quelqu'un: [qqn, qqun]
  désolé: [dsl]
  peut-être: [ptet, ptêt]
  déjà: [deja, dja]
  être: [etre]
  ça: [ca]
  à: ["a"]
  été: [ete]
  voudrais: [voudrai, voudré]
  veux: [veu, ve]
  peux: [pe]
  fait: [fé, fai]
  mais: [mé, ms]
  bien: [b1, bi1]
  rien: [r1, ri1]
  minutes: [min, mn]
  semaine: [sem]
  week-end: [we, weekend]
  commande: [cde, cmd]
  temps: [tps]

value_grammar:
  number_word: [une, vingt et une, quatre-vingt, septante, huitante, nonante]
  date: [
    "{relative_day}", "{weekday}[ prochain]", "ce {weekday}", "[{weekday} ]{day_and_month}",
    "{day_and_month}[ {year}]", "{numeric_date}", "{day} {which_month}",
    ]
  day_and_month: ["{day} {month}", "{few} {month}", "1er {month}"]
  which_month: [de ce mois, du mois prochain]
  after_day: [de, du, "{month}", pour cent, "-{MM}"]
  relative_day: [
    aujourd'hui, demain, après-demain, hier, avant-hier, ce soir, cette semaine, semaine prochaine,
    ce week-end, mois prochain,
    ]
  other_date: [
    "dans {count} {long_units}", "il y a {count} {long_units}", "{weekday} dernier",
    "{weekday} {day}", "{spoken_day} {month}", "premier {month}", week-end, semaine dernière, auj,
    ajd, noël, nouvel an, "le {day}{!after_day}", "{day} de ce mois-ci",
    "{weekday} de la semaine prochaine", "{weekday} de cette semaine", "{weekday} en huit",
    "prochain {weekday}", "{weekday} {day_and_month} {year}", fin du mois,
    ]
  time: [
    "{h}h", "{h}h{mm}", "{h} h[ {mm}]", "{h}:{mm}", "{h} heures[ {mm}]", "{hour} heures {past}",
    "{hour} heures {day_part}", "{h12}h {day_part}", "{named_time}",
    ]
  past: [et demie, et quart, moins le quart, trente, moins dix]
  other_past: [et demi, moins quart, moins cinq, moins vingt, quinze, quarante-cinq]
  day_part: [du matin, de l'après-midi, du soir]
  other_day_part: [du mat, le matin, l'après-midi, le soir, de l'aprem]
  named_time: [midi, minuit, midi et demi]
  other_time: [
    "{hour} heure[s][ {past}][ {day_part}]", "{h12}h{mm} {day_part}", "midi {past}",
    "{h12}[ ]h[ {past}][ {day_part}]", "{h12}:{mm} {day_part}", "{hour} heure[s] {mm}[ {day_part}]",
    "{h12}[ ]pm",
    ]
  not_time: [après-midi, "pendant {count}[ ]h[eures]", "depuis {count}[ ]h[eures]"]
  duration: [
    "{count} {units}", "{few} {long_units}", "une {unit}", une demi-heure, un quart d'heure,
    "{few} heures[ et demie]", "{minute}[ ]min",
    ]
  units: [secondes, minutes, jours]
  long_units: [jours, nuits, semaines, mois, ans]
  unit: [heure, nuit, semaine, journée]
  other_duration: [
    "{digits}[ ]{any_unit}", "{count} {any_unit}", "{few}h{mm}", une heure et demie, demi-heure,
    trois quarts d'heure, "quelques {any_unit}", une quinzaine de jours,
    ]
  any_unit: ["{unit}[s]", "minute[s]", "jour[s]", mois, "an[s]", "année[s]", min, mn, sec, "h"]
  datetime: ["{date} à {time}", "{date} {time}", "{date} vers {time}", "{date}", "{time}"]
  currency: [euros, dollars, francs, balles]
  other_currency: [
    euro, dollar, centimes, livres, dirhams, dinars, piastres, fcfa, francs cfa, d'euros,
    de dollars,
    ]
  other_amount: ["{digits}[ ]e"]
  nth_digits: ["1er", "2e", "3e", "4e", "5e", "2ème", "3ème", "4ème"]
  other_ordinal: [
    première, second, dernier, dernière, "1ère", "1re", "2nd[e]", "{day}e", "{day}ème", "{day}ième",
    ]
  not_ordinal: [
    première fois, dernière fois, an dernier, mois dernier, semaine dernière, "{weekday} dernier",
    ]
  not_place: [
    cuisine, chambre, salle de bain, salon, salle à manger, couloir, cave, grenier, garage, jardin,
    terrasse, balcon, bar, intérieur, extérieur, maison, domicile, bureau, nord, sud, est, ouest,
    centre, centre-ville, en ligne,
    ]
  not_number: ["un {word}", "une {word}", quelqu'un, l'un, l'une, tout neuf, de neuf]
  towns: [
    Paris, Lyon, Marseille, Toulouse, Nice, Nantes, Strasbourg, Montpellier, Bordeaux, Lille,
    Rennes, Reims, Le Havre, Saint-Étienne, Toulon, Grenoble, Dijon, Angers, Nîmes,
    Clermont-Ferrand, Aix-en-Provence, Brest, Tours, La Rochelle, Annecy, Rouen, Bruxelles, Liège,
    Namur, Genève, Lausanne, Montréal, Québec, Dakar, Abidjan, Casablanca, Marrakech, Tunis, Alger,
    Londres,
    ]

kind_hints:
  number: [
    nombre, nb, quantité, personnes, couverts, âge, places, adultes, enfants, invités, convives,
    voyageurs,
    ]
  ordinal: [choix, rang]
  amount: [montant, prix, coût, somme, tarif, salaire, solde]
  date: [jour]
  time: [heure, horaire]
  duration: [durée, délai]
  name: [nom]
  person: [personne, utilisateur, invité, passager, titulaire, destinataire, bénéficiaire, complet]
  first_name: [prénom]
  last_name: [nomdefamille, nomfamille, patronyme]
  town: [ville, commune]
  place: [
    lieu, endroit, départ, arrivée, origine, localisation, quartier, secteur, zone, gare, aéroport,
    ]
  email: [courriel, mél]
  phone: [portable, cellulaire]
  code: [numéro, identifiant, commande, compte, facture, dossier, immatriculation, cp]
