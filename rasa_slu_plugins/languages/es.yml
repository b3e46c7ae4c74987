# Model-labelled.

replies:
  affirm: [
    sí, si, sí por favor, vale, claro, de acuerdo, correcto, dale, "s", sip, sipi, sep, sii, siii,
    sí sí, síp, simón, "yes", okis, oka, ajá, va, venga, venga va, sale, sale y vale, órale, ándale,
    listo, de una, bueno, ya dale, claro que sí, por supuesto, desde luego, obvio, seguro, sin duda,
    cómo no, faltaría más, efectivamente, exacto, exactamente, así es, eso es, eso mismo, justo eso,
    tal cual, cierto, es verdad, afirmativo, perfecto, está bien, ta bien, me parece bien,
    me viene bien, me va bien, me sirve, suena bien, todo correcto, todo en orden, conforme,
    estoy de acuerdo, trato hecho, hecho, confirmo, confirmado, confirmar, acepto, por qué no,
    no hay problema, sin problema, ningún problema, no tengo inconveniente, no te digo que no,
    "nada que cambiar, adelante", por mí sí, por mí vale, adelante, hazlo, hágalo, hágale, sigue,
    continúa, proceda, vamos allá, envíalo, mándalo, resérvalo, apúntame, me lo quedo, sí quiero,
    sí tengo, sí lo hice, sí lo soy, sí lo es, creo que sí, supongo que sí, pues sí, eso sí,
    me encantaría, con gusto, estaría genial, si eres tan amable, sí gracias, sí porfa, ok dale,
    "sí, es correcto",
    ]
  deny: [
    "no", no gracias, nop, mejor no, para nada, incorrecto, no quiero, creo que no, "n", nope, noo,
    nooo, no no, nel, nah, nones, nanay, que no, pues no, qué va, ni hablar, ni de broma, ni loco,
    de ninguna manera, en absoluto, de eso nada, nunca, jamás, negativo, claro que no,
    por supuesto que no, desde luego que no, ahora no, hoy no, todavía no, aún no, esta vez no,
    por ahora no, de momento no, quizá otro día, en otra ocasión, me temo que no,
    la verdad es que no, no creo, prefiero que no, no exactamente, no del todo, eh no, al final no,
    gracias pero no, paso, no me interesa, no hace falta, no es necesario, no lo necesito, está mal,
    eso está mal, falso, no es correcto, no es eso, así no, no es lo que pedí, te equivocas,
    no está bien, no me vale, no me sirve, no me viene bien, no me convence, no estoy de acuerdo,
    no acepto, me niego, lo rechazo, no confirmo, no lo hagas, no lo haga por favor, no sigas,
    no continúes, no lo envíes, no mandes nada, no lo pidas, no lo confirmes, no reserves nada,
    no lo reserves, no me cobres, no lo cambies, no lo borres, no pagues, no lo guardes,
    no me apuntes, no lo agendes, ni se te ocurra, ninguno, ninguna de esas, ni uno ni otro, nada,
    nada más, "no, eso es todo", tampoco, no tengo, no lo soy, no lo he hecho, no lo es, yo no,
    "no, así está bien", "no, todo bien", "vale, entonces no", "sí, mejor no lo hagas",
    vale pero todavía no, sí pero ahora no, "claro, bueno no", ok espera no, no he dicho que sí,
    preferiría que no lo hicieras, no puedo, "no, estoy bien así",
    ]
  thanks: [
    gracias, muchas gracias, mil gracias, muchísimas gracias, te lo agradezco, muy amable,
    gracias por la ayuda, se agradece, grax, grcs, graciass, gracias mil, graciñas,
    un millón de gracias, se lo agradezco mucho, muy agradecida, agradecido, gracias por todo,
    gracias por tu tiempo, gracias por la información, vale gracias, ok gracias, genial gracias,
    "perfecto, muchas gracias", listo gracias, me has ayudado mucho, me sirvió mucho, eres un sol,
    eres un crack, me salvaste, qué amable, gracias de nuevo, gracias de corazón,
    gracias de todos modos, gracias igualmente, mil grax,
    ]
  greeting: [
    hola, buenos días, buenas tardes, buenas, buenas noches, qué tal, buen día, holi, holaa, ola,
    holis, hola hola, wenas, muy buenas, ey, epa, qué onda, quiubo, qué hubo, qué pasa, qué más,
    aló, hola bot, hola de nuevo, hola otra vez, hola a todos, hola buenas, "hola, buen día",
    hola qué tal, "hola, hay alguien?", hay alguien ahí, "¿hola?", hola amigo, mucho gusto,
    estimados señores, bnas tardes,
    ]
  goodbye: [
    adiós, hasta luego, chao, nos vemos, hasta pronto, hasta mañana, que tengas buen día, cuídate,
    chau, chaito, chau chau, adios adios, ta luego, taluego, agur, bai, hasta la próxima,
    hasta otra, hasta la vista, hablamos, hablamos luego, me voy, me tengo que ir, te dejo,
    ya me voy, me despido, que descanses, que vaya bien, que te vaya bonito, buen fin de semana,
    feliz tarde, un abrazo, vale adiós, "gracias, hasta luego", "eso era todo, chao", ahí nos vemos,
    ]
  cancel: [
    cancelar, olvídalo, déjalo, detente, cancela eso, cambié de opinión, salir, basta, para ya,
    parar, alto, abortar, terminar, cancélalo, cancela todo, olvídelo, olvida lo que dije,
    olvídate de todo, mejor olvídalo, déjalo estar, déjalo así, dejémoslo aquí, "da igual, déjalo",
    ya no importa, quiero parar, quiero salir de aquí, no quiero seguir, ya no quiero continuar,
    me rindo, me arrepentí, ya basta, ya estuvo, basta de preguntas, no te molestes,
    ya no lo necesito, podemos parar, volver al menú,
    ]
  good_mood: [
    bien, muy bien, estoy bien, genial, estoy feliz, fenomenal, estupendo, de maravilla, fantástico,
    excelente, bastante bien, súper bien, me siento bien, me encuentro genial, muy contenta,
    contento, chévere, de lujo, a todo dar, bárbaro, mejor que nunca, mejor imposible,
    no podría estar mejor, nada mal, no estoy mal, no me quejo, no me puedo quejar, no estoy triste,
    ya no me siento mal, nada estresado, de buen humor, mucho mejor ahora, feliz de la vida,
    estoy encantada, hoy es un gran día, pura vida,
    ]
  bad_mood: [
    mal, estoy triste, muy mal, fatal, no estoy bien, me siento mal, horrible, terrible, pésimo,
    de pena, muy triste, deprimida, de bajón, bajoneado, desanimado, hecho polvo, regular,
    ahí nomás, no muy bien, no tan bien, nada bien, no me siento bien, no soy feliz,
    no estoy contenta, no ando bien, no estoy de humor, de mal humor, podría estar mejor,
    he estado mejor, peor imposible, qué día tan malo, muy estresada, me siento solo, estoy harto,
    muy decepcionado, tengo ganas de llorar,
    ]
  human: [
    quiero hablar con una persona, agente, asesor, un humano por favor, persona real,
    puedo hablar con alguien, pásame con un agente, atención al cliente, operador,
    comuníqueme con un asesor, necesito un ser humano, transfiéreme a soporte,
    póngame con alguien del equipo, hay alguna persona que me atienda, no quiero hablar con un bot,
    "basta de robots, quiero una persona", quiero hablar con el encargado, chat en vivo,
    que me atienda alguien de verdad, con un ejecutivo por favor, hablar con un representante,
    prefiero que me atienda un empleado, derívame a un operador, quiero un supervisor,
    asesora porfa,
    ]
  non_answer: [
    espera, un momento, no sé, ni idea, no estoy seguro, déjame ver, por qué lo preguntas,
    un segundo, un momentito, espérame, espere por favor, aguanta, dame un minuto, ya voy,
    ahora vuelvo, ahorita te digo, déjame pensar, lo estoy buscando, voy a mirarlo, sigo buscando,
    tengo que preguntarle a mi pareja, tendría que revisar, espera que llaman a la puerta, nose, ns,
    npi, no lo sé, no tengo ni idea, no estoy segura, no me acuerdo, se me olvidó, no recuerdo,
    no sabría decirte, buena pregunta, aún no lo decido, no me decido, quizás, tal vez, puede ser,
    a lo mejor, depende, quién sabe, por qué, para qué, y eso qué importa, para qué lo necesitas,
    es obligatorio, tengo que decirlo, quién pregunta, qué van a hacer con mis datos,
    dónde lo encuentro, dónde viene eso, cómo lo averiguo, cómo es, a cuál te refieres,
    qué quieres decir, qué, cómo, mande, "perdón?", no entiendo, no te entendí, puedes repetir,
    qué opciones hay, prefiero no decirlo, eso es privado, no es asunto tuyo, no te lo digo, jaja,
    jajaja, jeje, eh, em, mmm, este, pues, ah, uy, ups, a ver,
    ]

yes_words: [sí, si, vale, claro, ok, dale, sí por favor, correcto, por supuesto, sip]

no_words: [
  "no", nop, no gracias, qué va, para nada, mejor no, pues no, no no, la verdad no, claro que no,
  ]

remarks: [
  ya te lo dije, lo miré esta mañana, es para mi madre, estoy en el trabajo, ya lo hablamos,
  acabo de revisarlo, me lo dijo mi mujer, es un regalo, tengo prisa, así son las cosas,
  lo he pensado, esos días estamos de viaje, es mi primera vez, soy cliente nuevo,
  aquí tengo el recibo, voy con los niños, es por trabajo, leí el correo, fui el año pasado,
  lo decidió mi jefa, escribo desde el celular, es el azul, vivo cerca, uso la aplicación,
  como comentaba, ya vi el precio, me lo indicó el médico, tenemos perro, voy manejando,
  ha sido un día largo, le pregunté a mi marido, conozco el sitio, es cuenta de empresa,
  suelo pagar con tarjeta, nos mudamos hace poco, lo tengo claro, se me hace tarde,
  lo vi en la página, es decisión mía, igual que la otra vez, no tengo mucho tiempo, nunca he ido,
  no es para mí, no estoy en casa, no tenemos coche, no puedo hablar ahora, no me lo esperaba,
  no es urgente, la carta nunca llegó, casi no lo uso, ella aún no lo sabe, luego no voy a estar,
  nadie me avisó, no soy de aquí, no encontré la página, no corre prisa, no llevo el portátil,
  no fue idea mía, no nos conocemos, no entiendo mucho de esto,
  ]

negated_commands: [
  "no {}", "por favor no {}", "no, no {}", "mejor no {}", "no quiero {}", "{} no", "nada de {}",
  "que no {}", "todavía no {}", "espera, no {}", "vale pero no {}", "no hace falta {}",
  "prefiero no {}", "nunca {}",
  ]

negations: [
  [quiero, no quiero], [me siento, no me siento], [necesito, no necesito], [me gusta, no me gusta],
  [estoy, no estoy], [soy, no soy], [me gustaría, no me gustaría], [quisiera, no quisiera],
  [me encuentro, no me encuentro], [está, no está], [es, no es], [me parece, no me parece],
  [suena, no suena], [me sirve, no me sirve], [acepto, no acepto], [muy, no muy],
  ]

follow_ups: [
  "y {}?", "¿y {}?", "y qué hay de {}", "qué pasa con {}?", "y para {}?", "qué tal {}", "vale y {}",
  "lo mismo para {}?", "{} también?", "y también {}?", "y en el caso de {}", "es igual con {}",
  "y si fuera {}", "pero y {}?",
  ]

follow_up_subjects: [
  niños, el fin de semana, estudiantes, los domingos, en invierno, en el extranjero, el más grande,
  el más barato, mi esposa, mascotas, perros, jubilados, grupos, de noche, por la tarde,
  el mes que viene, por internet, por teléfono, en tienda, la otra sucursal, el plan premium,
  la versión básica, empresas, socios nuevos, los festivos, la app, android, una tablet, el rojo,
  una talla más, de segunda mano, repuestos, la vuelta, clase preferente, en autobús, con equipaje,
  una habitación doble, el desayuno, el estacionamiento, la piscina, celíacos, las bebidas,
  el postre, para llevar, tarjeta de crédito, en efectivo, la cuenta de ahorro, a plazos, préstamos,
  el otro, mi pedido anterior, el envío urgente, a canarias, fuera de la ciudad, en provincia,
  por whatsapp, el turno de tarde, principiantes, el examen, media jornada, autónomos, mi hijo,
  familias numerosas, el dentista, las recetas, urgencias, bicis, coches eléctricos, motos,
  la terraza, la cocina, el gas, la luz, los datos móviles, el módem, sin permanencia, con seguro,
  después, en semana santa, por un año,
  ]

statements: [
  lo pedí la semana pasada y todavía no llega, el repartidor dejó la caja tirada en el portal,
  el lunes me cobraron dos veces, estuvimos tres noches en agosto,
  se quedó la pantalla en negro al actualizar, pagué 40 euros por él,
  mi hija empieza el cole en septiembre, el autobús no paró y pasó de largo,
  ayer me cancelaron el vuelo, la app me saca a cada rato, me cambié de casa hace unas semanas,
  el carro hace un ruido raro al frenar, la comida llegó fría, llevo diez años siendo cliente,
  el casero me volvió a subir el alquiler, la lavadora se paró a medio programa,
  me duele la garganta desde el martes, me llamó alguien de su oficina,
  el color no es el de la foto, en casa somos cinco, me robaron la cartera en el metro,
  se canceló la reunión y me volví, hasta anoche funcionaba, a mi vecina le pasa lo mismo,
  en la factura sale otro importe, me tuvieron una hora en espera, el técnico nunca apareció,
  es una mochila gris con un llavero rojo, me resbalé en la escalera del trabajo,
  llevamos dos días sin agua caliente, me depositan cada quincena,
  dejé de tomar las pastillas hace tiempo, los zapatos me aprietan, nos casamos en primavera,
  la lucecita parpadea en naranja, me dieron un golpe saliendo del garaje,
  ya mandé los papeles por correo, el cuarto olía a humedad, mi hijo usó mi cuenta sin permiso,
  la cuota subió un 15 por ciento, trabajo de noche casi siempre, la tapa venía rota,
  el perro cojea desde el sábado, me llegó un aviso de que estaba aprobado,
  el internet se cae todas las tardes, me regalaron un vale por mi cumpleaños,
  ya lo reinicié varias veces, la fila daba la vuelta a la manzana,
  en mi gimnasio quitaron la clase que me gustaba, el arreglo me salió como en 200,
  hay una gotera en el baño, la profesora dijo que no quedaban plazas, escribo de parte de mi padre,
  la llave no gira, solo lo usamos un par de veces, el banco devolvió el recibo,
  se me quedó la chamarra en el taxi, con la tormenta se fue la luz, el personal fue muy atento,
  se lo compré a un amigo, la carta venía a nombre de otra persona, tengo contrato hasta diciembre,
  faltaban dos piezas, la batería ya no dura nada, yo estaba de viaje cuando pasó,
  el aire se enciende solo, me los recomendó una compañera, la página se trabó en el último paso,
  nos dejaron esperando al sol, me jubilé hace poco, me devolvieron menos de lo que pagué,
  el viento tiró un árbol sobre la valla, me di cuenta al llegar a casa,
  pasaron el concierto al viernes, se me cayó el móvil al agua, quedaron en llamarme y nada,
  es un tercero sin ascensor, el cajero se tragó la tarjeta, la impresora saca las hojas en blanco,
  mi hermana canceló el suyo y le devolvieron el dinero,
  ]

off_topic: [
  quiero alquilar una furgoneta, puedo llevar al gato en el avión,
  cómo se hace la tortilla de patatas, se me descompuso el refri, va a llover mañana,
  cuéntame un chiste, cómo quedó el partido de anoche, necesito cortarme el pelo, pon algo de salsa,
  despiértame temprano, cómo renuevo el dni, quiero abrir una cuenta de ahorros,
  me darían una hipoteca, se me pinchó la bici, hay alguna farmacia de guardia,
  quiero pedir unos tacos, cuál es la capital de australia, cuánto mide el aconcagua,
  tradúceme esto al inglés, quiero aprender a tocar el piano, recomiéndame una serie,
  la compu no prende, cómo acabo con las cucarachas, busco un fontanero,
  pídeme un taxi al aeropuerto, a qué hora sale el próximo tren, quiero vender mi moto,
  cuándo se presenta la declaración de la renta, cómo bajo de peso, me duele una muela,
  necesito turno con el oculista, se puede tomar ibuprofeno con cerveza, qué hago de cenar,
  cuánto tarda el arroz en cocerse, quiero adoptar un cachorro, mi loro no come,
  cuándo se siembran los tomates, cómo se poda un limonero, tengo humedades en el techo,
  quiero pintar el salón, apaga las luces, a cuánto está el dólar, conviene invertir en acciones,
  cómo hago un currículum, estoy buscando trabajo, cuánto dura la baja por paternidad,
  cómo pido un aumento, ayúdame con la tarea de mates, cuándo empiezan las clases,
  quiero sacar un libro de la biblioteca, quedan entradas para el teatro, a qué hora abre el museo,
  quiero apuntarme a natación, cómo entreno para una maratón, dónde se puede esquiar,
  necesito visa para canadá, búscame un vuelo barato, quiero un hotel en la playa,
  se me rompió la maleta, puedo cambiar de asiento, quiero asegurar mi casa,
  cómo se hace un testamento, necesito un abogado, cómo recurro una multa,
  cuándo pasa el camión de la basura, dónde me toca votar, hay un bache en mi calle,
  el calentador hace ruido, cómo leo el contador de la luz, quiero poner placas solares,
  el wifi va lentísimo, puedo conservar mi número, cómo sintonizo la tele,
  no me funcionan los audífonos, quiero comprar un colchón, venden botas de montaña,
  me pueden arreglar un vestido, cómo quito una mancha de aceite, quiero mandar flores,
  qué le regalo a mi suegra, busco niñera, mi bebé no duerme, ayúdame a organizar una boda,
  quiero darme un masaje, duele hacerse un tatuaje, qué dice mi horóscopo,
  cuál es el sentido de la vida, crees en los ovnis, escríbeme un poema, cántame algo,
  qué noticias hay, quién es el presidente de chile, a qué distancia está la luna,
  por qué el mar es salado, pasa libras a kilos, cuál es la raíz de 144,
  cómo se hace el nudo de la corbata, enséñame a jugar al ajedrez, se me cierra el juego,
  cómo instalo python, quiero hacer una página web, imprimen fotos, la cámara no enfoca,
  me toca el cambio de aceite, dónde hay una gasolinera, cómo saco la licencia de conducir,
  hay atasco en la autopista, busco piso de alquiler, cuánto vale mi departamento,
  necesito una mudanza, me dejé las llaves dentro, puedo donar sangre, quiero ser voluntario,
  cómo se medita, dónde se puede pescar, quiero darme de baja del periódico,
  qué número salió en la lotería, recuérdame regar las plantas, dónde se tiran las pilas,
  qué vino va con el pescado,
  ]

answers:
  any: [
    "{}", "{} por favor", "{} porfa", "es {}", "sería {}", "pues {}", "creo que {}", "{} creo",
    "eh {}", "mmm, {}", "ah, {}", "bueno, {}", "seguramente {}", "quizás {}", "{} supongo",
    "digamos {}", "que sea {}", "pongamos {}", "yo diría {}", "{} gracias", "{}, muchas gracias",
    "vale {}", "claro, {}", "sí, es {}", "perdón, {}", "debería ser {}", "{} si se puede",
    "{} si es posible", "{} estaría genial", "{} me viene bien", "{} está bien", "anota {}",
    "ponga {}", "aquí tienes: {}", "dije {}", "como te decía, {}", "a ver, {}", "{} que yo sepa",
    "entonces {}", "mejor {}", "me parece que es {}", "{} jaja", "prefiero {}",
    ]
  number: [
    "somos {}", "seremos {}", "son {}", "{} en total", "en total {}", "unos {}", "más o menos {}",
    "solo {}", "necesito {}", "quiero {}", "dame {}", "{} personas", "para {}", "{} unidades",
    "{} nada más", "tengo {}", "como {}", "{} como mucho", "vamos a ser {}", "alrededor de {}",
    ]
  amount: [
    "unos {}", "costó {}", "pagué {}", "envía {}", "el monto es {}", "el importe es de {}",
    "más o menos {}", "hasta {}", "no más de {}", "mi presupuesto es de {}", "{} en total",
    "fueron {}", "{} exactos", "máximo {}", "me cobraron {}", "por {}", "puedo gastar {}",
    ]
  date: [
    "el {}", "para el {}", "para {}", "{} me vendría bien", "qué tal {}", "puede ser {}",
    "la fecha es {}", "fue el {}", "pasó {}", "puedo {}", "desde el {}", "a partir del {}",
    "hasta el {}", "de preferencia {}", "llegamos el {}", "{} si hay sitio", "{} a más tardar",
    "sería para {}",
    ]
  time: [
    "a las {}", "sobre las {}", "como a las {}", "para las {}", "las {}", "{} en punto", "tipo {}",
    "a eso de las {}", "qué tal a las {}", "puede ser a las {}", "desde las {}",
    "llegamos a las {}", "fue a las {}", "hay algo a las {}", "no antes de las {}",
    "{} como muy tarde", "la hora es {}",
    ]
  duration: [
    "por {}", "durante {}", "unos {}", "{} más o menos", "tarda {}", "duró {}", "nos quedamos {}",
    "al menos {}", "no más de {}", "lo necesito por {}", "solo {}", "llevo {}", "{} en total",
    "hasta {}", "cosa de {}", "{} como máximo",
    ]
  name: [
    "me llamo {}", "mi nombre es {}", "soy {}", "habla {}", "a nombre de {}",
    "ponlo a nombre de {}", "llámame {}", "el nombre es {}", "es para {}", "me dicen {}",
    "hola, soy {}", "nombre: {}", "{} es mi nombre", "{}, mucho gusto", "le escribe {}",
    "de parte de {}", "yo soy {}", "{}, para servirle",
    ]
  place: [
    "en {}", "de {}", "a {}", "desde {}", "hacia {}", "cerca de {}", "vivo en {}", "estoy en {}",
    "estamos en {}", "a las afueras de {}", "por {}", "voy a {}", "la ciudad es {}",
    "por la zona de {}", "soy de {}", "acá en {}", "el de {}", "en pleno centro de {}",
    "salgo de {}",
    ]
  email: [
    "mi correo es {}", "correo: {}", "mándalo a {}", "escríbeme a {}", "mi mail es {}", "usa {}",
    "mi dirección es {}", "el email es {}", "{} es mi correo", "está con {}", "me registré con {}",
    "el del trabajo es {}", "al correo {}", "prueba con {}", "envíenlo a {}",
    ]
  phone: [
    "mi número es {}", "llámame al {}", "teléfono: {}", "me localizas en el {}", "mi móvil es {}",
    "mi celular es {}", "mi cel {}", "{} es mi número", "el teléfono es {}", "tel {}", "al {}",
    "márcame al {}", "mi whatsapp es {}", "el fijo es {}", "prueba al {}",
    ]
  code: [
    "el número es {}", "el código es {}", "mi referencia es {}", "ref {}", "pone {}", "dice {}",
    "el folio es {}", "número {}", "aquí tengo {}", "ya lo encontré, {}", "en el correo viene {}",
    "en el ticket sale {}", "{} es la referencia", "id: {}", "prueba con {}", "es el {}",
    ]
  ordinal: [
    "el {}", "el {} por favor", "me quedo con el {}", "quiero el {}", "me gusta el {}",
    "dame el {}", "el {} se ve bien", "prefiero el {}", "el {} de la lista", "elijo el {}",
    "sin duda el {}", "me refería al {}", "probemos el {}", "muéstrame el {}", "vamos con el {}",
    ]

place_links: [de, del, de la, de los]
joiners: [", ", " y ", " ", ". ", ", y ", ", ah y "]

openers: [
  eh, pues, bueno, mmm, oye, oiga, mira, mire, perdona, disculpe, una pregunta, por cierto, a ver,
  o sea, este, otra cosa, por favor, la verdad, una consulta, fíjate que,
  ]

closers: [
  por favor, porfa, porfis, si se puede, si es posible, cuando puedas, por cierto, jaja, amigo,
  supongo, sabes, si no es molestia, entonces, pues, cuanto antes, xfa, eh, nomás, ":)", "...",
  ]

corrections: [
  "{new} no {old}", "{new}, no {old}", "no {old}, {new}", "no {old} sino {new}", "{old} no, {new}",
  "{new} en vez de {old}", "{new} en lugar de {old}", "perdón, {new} y no {old}",
  "quise decir {new}, no {old}", "dije {new} no {old}", "cambia {old} por {new}",
  "mejor {new} que {old}", "{old}, no espera, {new}", "{old} digo {new}", "{old} perdón, {new}",
  "no es {old}, es {new}", "olvida {old}, pon {new}", "en vez de {old} que sea {new}",
  "puse {old} por error, es {new}", "{old} estaba mal, es {new}", "{old}... mejor dicho {new}",
  ]

chat_spelling:
  que: ["q", "k", ke]
  porque: [xq, pq, porq]
  por: ["x"]
  para: [pa, xa]
  también: [tb, tmb, tambien]
  quiero: [kiero, qiero]
  quién: [kien]
  gracias: [grax, grcs]
  favor: [fa, fvr]
  hola: [ola, hla]
  bueno: [weno, bno]
  buenas: [wenas, bnas]
  bien: [bn]
  está: [ta]
  estoy: [toy, stoy]
  estás: [tas]
  de: ["d"]
  te: ["t"]
  pero: [xo]
  mañana: [mñn, manana, mñana]
  hoy: [oy]
  ahora: [aora]
  hacer: [aser, acer]
  hay: [ay, ai]
  voy: [boy]
  dónde: [dnd]
  cuándo: [cdo, qando]
  cuánto: [qanto]
  cómo: [cmo]
  nada: [nd]
  todo: [td, to]
  mucho: [mxo]
  más: [mas, "+"]
  mensaje: [msj]
  número: [num, nro, numero]
  teléfono: [tel, tfno, telefono]
  celular: [cel, celu]
  información: [info, informacion]
  dirección: [dir, direccion]
  minutos: [min, mins]
  horas: [hs, hrs]
  semana: [sem]
  cuenta: [cta]
  necesito: [nesesito, necesto]
  usted: [ud, vd]
  ustedes: [uds]
  después: [dsp, despues]
  entonces: [entons, tons]
  pues: [ps, pos]
  verdad: [vdd]
  tengo: [tngo]
  puedo: [pdo]
  aquí: [aki, aqui]
  día: [dia]

value_grammar:
  number_word: [una, veintiún, veintiuna]
  date: [
    "{relative_day}", "[{which} ]{weekday}", "{weekday} que viene", "[{weekday} ]{day_and_month}",
    "{day_and_month}[ de {year}]", "{numeric_date}", "{day} {which_month}",
    ]
  day_and_month: ["{day} de {month}", "{spoken_day} de {month}", "{day} {month}"]
  which_month: [de este mes, del mes que viene, del próximo mes]
  after_day: [de, del, "{month}", por ciento, "-{MM}"]
  relative_day: [
    hoy, mañana, pasado mañana, ayer, anteayer, esta noche, esta semana, próxima semana,
    semana que viene, este fin de semana, próximo mes,
    ]
  which: [próximo, este]
  other_date: [
    "dentro de {count} {long_units}", "en {few} {long_units}", "hace {count} {long_units}",
    "{weekday} pasado", "{weekday} {day}", "primero de {month}", "{day_and_month}[ del] {year}",
    fin de semana, finde, semana pasada, antier, anoche, navidad, nochebuena, nochevieja,
    "el {day}{!after_day}", "día {day} {which_month}", "día {day_and_month}[ de {year}]",
    "{weekday} próximo", "{weekday} de esta semana", "{weekday} de la próxima semana",
    "{weekday} de la semana que viene", "[{which} ]{weekday}[,] {day_and_month}[ de {year}]",
    mes que viene, fin de mes, "día {day}{!after_day}",
    ]
  not_date: [la mañana, esta mañana, hasta mañana]
  time: [
    "{h}:{mm}", "{h}:{mm}[ ]{hours}", "{h12}[:{mm}][ ]{meridiem}", "{hour} {day_part}",
    "{h12}:{mm} {day_part}", "{hour} {past}[ {day_part}]", "{named_time}",
    ]
  hours: ["h", hs, hrs, horas]
  meridiem: [am, pm, a.m., p.m.]
  past: [y media, y cuarto, menos cuarto, y veinte, menos diez]
  other_past: ["y {mm}", y diez, y quince, y treinta, menos cinco, menos veinte]
  day_part: [de la mañana, de la tarde, de la noche]
  other_day_part: [
    por la mañana, por la tarde, por la noche, en la mañana, en la tarde, en la noche,
    de la madrugada, del mediodía,
    ]
  named_time: [mediodía, medianoche]
  other_time: [
    "{h}.{mm}[ ]{hours}", "{h12}.{mm}[ ]{meridiem}", "{hour} en punto[ {day_part}]",
    "[un ]cuarto para las {hour}[ {day_part}]", "{minute} para las {hour}", "{hour}[ ]{meridiem}",
    "{h12}.{mm} {day_part}", "{h}h{mm}",
    ]
  before_hour: [a las, a la, sobre las, para las, de las, desde las, hasta las]
  duration: [
    "{count} {units}", "{few} {long_units}", "una {unit}", media hora, hora y media,
    "{few} horas y media", "{few} horas[ y] {minute} minutos", "{minute}[ ]min",
    ]
  units: [segundos, minutos, horas, días]
  long_units: [días, noches, semanas, meses, años]
  unit: [hora, noche, semana]
  other_duration: [
    "{digits}[ ]{any_unit}", "{count} {long_units}", un minuto, un día, un mes, un año,
    una hora y media, "[un ]cuarto de hora", "un par de {any_unit}", una quincena,
    ]
  any_unit: ["{unit}[s]", "minuto[s]", "día[s]", "mes[es]", "año[s]", "min[s]", seg, "h[r][s]"]
  datetime: ["{date} a las {time}", "{date} {time}", "{date} sobre las {time}", "{date}", "{time}"]
  currency: [euros, pesos, dólares, soles]
  other_currency: [
    euro, peso, dólar, pavos, lucas, céntimos, centavos, libras, bolívares, quetzales, de euros,
    de pesos, de dólares, mxn, cop, ars, clp,
    ]
  other_ordinal: [
    "primer[a]", segunda, "tercer[a]", cuarta, quinta, sexta, séptima, octava, novena, décima,
    último, última, "{day}ª", "{day}°", "1ro", "1er[a]", "2do", "2da", "3ro", "3er[a]", "4to",
    "5to",
    ]
  not_ordinal: [
    un segundo, un cuarto, y cuarto, menos cuarto, segunda mano, primera vez, última vez,
    ]
  not_place: [
    cocina, dormitorio, habitación, baño, salón, sala, comedor, pasillo, sótano, garaje, jardín,
    patio, terraza, balcón, barra, interior, exterior, dentro, fuera, casa, oficina, norte, sur,
    este, oeste, centro, en línea,
    ]
  not_number: ["una {word}"]
  towns: [
    Madrid, Barcelona, Valencia, Sevilla, Zaragoza, Málaga, Bilbao, Granada, Murcia, Alicante,
    Valladolid, Vigo, Gijón, Salamanca, Toledo, San Sebastián, A Coruña, Palma, Ciudad de México,
    Guadalajara, Monterrey, Puebla, Cancún, Tijuana, Mérida, Querétaro, Bogotá, Medellín, Cali,
    Cartagena, Buenos Aires, Córdoba, Rosario, Mendoza, Santiago, Valparaíso, Lima, Cusco, Quito,
    Montevideo,
    ]

kind_hints:
  number: [
    numero, cantidad, personas, comensales, edad, unidades, pasajeros, huéspedes, adultos, niños,
    invitados, plazas,
    ]
  ordinal: [opción, posición]
  amount: [monto, importe, precio, costo, coste, presupuesto, dinero, sueldo, saldo]
  date: [fecha, día]
  time: [hora, horario]
  duration: [duración, plazo]
  name: [nombre]
  person: [persona, cliente, usuario, huésped, pasajero, paciente, titular, destinatario, completo]
  last_name: [apellido, apellidos]
  town: [ciudad, localidad, municipio, pueblo]
  place: [lugar, ubicación, origen, destino, zona, barrio, distrito, estación, aeropuerto]
  email: [correo]
  phone: [teléfono, móvil, celular]
  code: [código, referencia, pedido, folio, cuenta, factura, matrícula, localizador, dni, cp]
