# Model-labelled.

replies:
  affirm: [
    "yes", yeah, yes please, sure, yep, correct, that's right, go ahead, "y", ya, yah, ye, yea, yeh,
    yup, yupp, yess, yesss, yas, aye, "k", kk, okie dokie, uh huh, mhm, alright, all right, right,
    righto, fine, fine by me, that's fine, sure thing, for sure, of course, ofc, certainly,
    definitely, defo, absolutely, totally, exactly, indeed, affirmative, agreed, i agree, deal,
    you bet, bet, roger that, sounds good, sounds like a plan, looks good to me, works for me,
    that works, that'll do, all correct, everything is right, spot on, that's it, that's the one,
    you got it, perfect, "true", confirm, confirmed, i confirm, i accept, why not, sure why not,
    no problem, "no problem, go ahead", "no worries, do it", no objections, i don't mind,
    i don't see why not, can't say no to that, no doubt, "nothing to change, go ahead",
    couldn't agree more, wouldn't say no, do it, please do, just do it, go for it, go on then,
    let's do it, let's go, proceed, please proceed, carry on, continue, send it, book it, submit it,
    place it, make it so, lock it in, i do, i am, i have, i did, it is, it does, we are, yes i have,
    yes it was, i would, i'd like that, i'd love to, i think so, i guess so, i suppose so,
    hell yeah, by all means, that would be great, if you could, yes thanks, ok go ahead, yeah ok,
    yes that's correct,
    ]
  deny: [
    "no", nope, no thanks, nah, no thank you, that's wrong, i don't want that, not really, "n", na,
    naw, nop, noo, nooo, no no, nah mate, nuh uh, no way, hell no, never, negative, not at all,
    absolutely not, definitely not, certainly not, of course not, by no means, not a chance,
    not now, not today, not yet, not this time, maybe later, maybe another time, i don't think so,
    probably not, i guess not, afraid not, better not, i'd rather not, rather not, not quite,
    not exactly, sorry no, um no, actually no, yeah no, ok no, thanks but no thanks, i'll pass,
    pass, not interested, no need, not necessary, that won't be needed, "i'm good thanks, no",
    wrong, incorrect, "false", that's not right, that is not correct, that's not it,
    not what i asked for, not ok, that's not fine, that doesn't work for me, that won't do,
    doesn't sound good, i disagree, i don't agree, i decline, i refuse, i do not accept,
    i can't confirm that, don't, please don't, don't do it, do not do that, don't go ahead,
    do not proceed, don't send it, do not submit that, don't order it, don't confirm,
    do not reserve anything, don't charge me, don't change it, dont delete it, do not pay,
    don't save that, don't sign me up, don't schedule it, no don't continue, let's not,
    hold off on that, none, none of those, neither, nothing, nothing else, no that's all, i don't,
    i'm not, i haven't, i didn't, it isn't, it doesn't, we are not, i don't have one, no i have not,
    no i'm good, nah i'm fine, no that's ok, no it's fine, "no, all good", ok don't,
    yeah don't do that, ok but not yet, yes but not now, "sure, actually no", ok wait no,
    i didn't say yes, i'd prefer you didn't, no need to do that, i can't, i won't,
    ]
  thanks: [
    thanks, thank you, thanks a lot, thank you very much, many thanks, cheers, thanks so much,
    much appreciated, ty, tysm, tyvm, thnx, thanx, thank u, ta, cheers mate, thanks a bunch,
    thanks a million, appreciate it, i appreciate your help, thanks for the help,
    thank you for your time, great thanks, ok thanks, cool thanks, "perfect, thank you",
    awesome thx, lovely thank you, that helped, that was really helpful, you've been a great help,
    you're a star, you're a lifesaver, very kind of you, much obliged, thanks again,
    can't thank you enough, thanks anyway,
    ]
  greeting: [
    hello there, hi there, good morning, good afternoon, good evening, hey there, hiya, morning,
    heya, heyy, hii, helo, hullo, howdy, yo, sup, what's up, greetings, g'day, evening, afternoon,
    hi bot, hello again, hi again, hey hey, hello hello, hi all, hey guys, hello team, good day,
    "hi, anyone there?", is anybody there, "hello?", hey mate, "hi, good morning", nice to meet you,
    ey up, dear sir or madam,
    ]
  goodbye: [
    goodbye, see you, see you later, bye for now, good night, have a nice day, take care,
    talk to you later, cya, see ya, later, laters, byee, buh bye, good bye, cheerio, ttyl, gtg,
    gotta go, i have to go now, i'm off, catch you later, until next time, so long, farewell, night,
    nite, have a good one, have a great evening, ok bye, "thanks, bye", "that's all, bye",
    speak soon, peace out, see you around, all the best, signing off,
    ]
  cancel: [
    cancel, never mind, forget it, stop this, cancel that, i changed my mind, abort, quit, nvm,
    nevermind, exit, stop it, please stop, just stop, stop stop, forget about it, forget i asked,
    forget the whole thing, scrap that, scratch that, drop it, leave it, let's stop here,
    i want to stop, i don't want to continue, i don't want to do this anymore, i give up,
    call it off, cancel everything, get me out of this, enough, that's enough questions, end this,
    don't bother, oh never mind then, actually forget it, i no longer need this, can we stop,
    back to the main menu,
    ]
  good_mood: [
    i'm good, great, i'm fine, very good, i am happy, feeling great, doing well, wonderful, amazing,
    fantastic, awesome, pretty good, really well, i feel good, i'm doing great, super, excellent,
    brilliant, so happy today, never been better, couldn't be better, not bad, not bad at all,
    not too shabby, can't complain, no complaints, i'm not sad, not unhappy at all,
    i don't feel bad anymore, not stressed at all, on top of the world, over the moon,
    in a good mood, much better now, i'm thrilled, life is good, having a lovely day, feeling grand,
    ]
  bad_mood: [
    i'm sad, bad, not good, terrible, i feel awful, i am unhappy, not great, very bad, horrible,
    miserable, so sad, feeling down, i'm depressed, pretty low, i'm upset, rubbish, lousy, meh,
    not so good, not well, not too well, i'm not ok, i'm not fine, i am not happy,
    i don't feel good, not doing well at all, not in a good mood, far from great, could be better,
    been better, couldn't be worse, having a rough day, worst day ever, i'm stressed out,
    i feel lonely, exhausted and fed up, i'm so disappointed, everything sucks,
    ]
  human: [
    i want to talk to a human, human, agent, real person please, can i speak to someone,
    connect me to an agent, customer service, operator, live agent, representative, get me a person,
    talk to a real person, i need a human being, transfer me to support,
    put me through to your staff, is there a person i can chat with, i don't want to talk to a bot,
    "no more bot, give me a human", let me speak to a manager, live chat pls,
    can someone from your team take over, speak to an advisor, escalate this,
    i'd prefer an actual employee, hand me over to a colleague,
    ]
  non_answer: [
    wait, one moment, not sure, no idea, hold on, let me check, why do you ask, dunno, hang on,
    just a sec, gimme a minute, wait a moment, bear with me, brb, two secs, let me think,
    let me look it up, i'm looking for it, still searching, i need to ask my partner,
    i'll have to check, "hold on, someone's at the door", just a minute please, idk, i do not know,
    i'm not sure, no clue, haven't a clue, can't remember, i forgot, i don't recall, hard to say,
    good question, haven't decided yet, i can't decide, maybe, perhaps, it depends, who knows, why,
    what for, why does that matter, what do you need it for, is that required,
    do i have to tell you, who wants to know, what will you do with my data, where do i find it,
    where can i see that, how do i find out, where is it written, what does it look like,
    which one do you mean, what do you mean, what, huh, "sorry?", pardon, come again,
    i don't understand, can you repeat that, what are the options, i'd rather not say,
    prefer not to answer, that's private, none of your business, not telling, hahaha, hehe, lmao,
    um, uhh, erm, err, hmmm, well, oh, oops, ah, so, let me see, i don't know, don't know, one sec,
    just a second,
    ]

yes_words: ["yes", yeah, yep, sure, ok, yup, yes please, correct, absolutely, of course]

no_words: [
  "no", nope, nah, no thanks, no sorry, not really, no way, definitely not, actually no, no no,
  ]

remarks: [
  that's what i said, i checked this morning, it's for my mother, i'm at work right now,
  we talked about it, i just looked, my wife told me so, it's a gift, i'm in a hurry,
  that's how it is, i've thought about it, we're travelling then, it's my first time,
  i'm a new customer, i have the receipt here, the kids are with me, it's for work,
  i read the email, i was there last year, my boss decided, i'm on my phone, it's the blue one,
  i live nearby, i use the app, as i mentioned, i saw the price, the doctor said so, we have a dog,
  i'm driving, it's been a long day, i asked my husband, i know the place, it's a company account,
  i usually pay by card, we moved recently, i'm sure, it's getting late, i looked at the website,
  that's my decision, same as last time, i don't have much time, i haven't been before,
  it's not for me personally, i'm not at home, we don't have a car, i can't talk right now,
  i didn't expect that, it isn't urgent, i never got the letter, i don't use it often,
  she doesn't know yet, i won't be around later, nobody told me, i'm not from here,
  i couldn't find the page, there's no rush, i don't have my laptop, it wasn't my idea,
  we haven't met, i'm not an expert,
  ]

negated_commands: [
  "don't {}", "do not {}", "please don't {}", "please do not {}", "no, don't {}", "dont {}",
  "i don't want you to {}", "better not {}", "don't {} yet", "wait, don't {}", "ok but don't {}",
  "no need to {}", "let's not {}", "i'd rather you didn't {}", "never {}",
  ]

negations: [
  [i want, i don't want], [i feel, i don't feel], [i need, i don't need], [i like, i don't like],
  [i am, i am not], [i'm, i'm not], [i'd like, i wouldn't like], [i would like, i would not like],
  [i love, i don't love], [feeling, not feeling], [that's, that's not], [that is, that is not],
  [it's, it's not], [sounds, doesn't sound], [i agree, i don't agree], [let's, let's not],
  [very, not very], [doing, not doing],
  ]

follow_ups: [
  "and {}?", "what about {}?", "how about {}", "and what about {}", "and for {}?",
  "what about {} then", "ok and {}", "same for {}?", "{} too?", "and {} as well?", "also {}?",
  "is it the same with {}", "and how about {} instead", "but {}?",
  ]

follow_up_subjects: [
  children, the weekend, students, on sundays, in winter, abroad, the bigger one, the cheaper one,
  my wife, pets, dogs, seniors, groups, at night, in the morning, next month, online, by phone,
  in store, the other branch, the premium plan, the basic version, business customers, new members,
  public holidays, the app, android, a laptop, the red one, a larger size, used ones, spare parts,
  the return trip, first class, by train, with luggage, a double room, breakfast, parking, the pool,
  vegetarians, drinks, dessert, takeaway, credit cards, cash, savings accounts, a joint account,
  loans, the second one, my other order, express delivery, to an island, outside the city,
  in europe, overseas, the evening class, beginners, the exam, part time staff, contractors, my son,
  the whole family, the dentist, prescriptions, emergencies, bikes, electric cars, motorbikes,
  the garden, the kitchen, gas, water, mobile data, the router, without a contract, with insurance,
  after that, during the summer, for a year,
  ]

statements: [
  i ordered it last week and it still hasn't come, the driver left the box in the rain,
  my card was charged twice on monday, we stayed there for three nights in june,
  the screen went black after the update, i paid 40 dollars for it,
  my daughter starts school next month, the bus didn't stop at our station,
  they cancelled my flight yesterday, the app keeps logging me out, i moved house a few weeks ago,
  there's a strange noise coming from the engine, the food was cold when it arrived,
  i've been a customer for ten years, my landlord raised the rent again,
  the washing machine stopped halfway through, i've had a headache since tuesday,
  somebody called me from your office, the colour is different from the photo,
  we are a family of five, i lost my wallet on the train, the meeting got cancelled so i went home,
  it worked fine until this morning, my neighbour has the same problem,
  the invoice shows a different total, i was on hold for an hour, the technician never showed up,
  it's a small black suitcase with a red tag, i slipped on the stairs at work,
  the water has been brown for two days, my salary comes in on the last friday,
  i stopped taking the tablets a while back, the shoes are too tight around the toes,
  we got married in the spring, the light on the front is blinking orange,
  a man reversed into my car outside the shop, i already sent the form by post,
  the room smelled of smoke, my son used my account without asking, the price went up by 15 percent,
  i work nights most of the week, the lid was cracked when i opened it,
  our dog has been limping since the weekend, i got an email saying it was approved,
  the internet drops every evening, she gave me a voucher for my birthday,
  i tried restarting it several times, the queue went all around the building,
  my old gym cancelled the class i liked, i spent about 200 on repairs last year,
  there is a damp patch on the ceiling, the teacher said the course was full,
  i'm writing on behalf of my father, the key doesn't turn in the lock, we only used it twice,
  the payment bounced because the account was empty, i left my jacket in the taxi,
  it started snowing and the trains stopped, the staff were really friendly,
  i bought it second hand from a friend, the letter was addressed to someone else,
  my contract runs until december, two of the plates were missing,
  the battery lasts about an hour now, i was abroad when it happened,
  the heating comes on by itself at night, my colleague recommended you,
  the website froze at the last step, we had to wait outside in the cold,
  i retired a couple of years ago, the refund was ten euros short,
  a tree fell on the fence during the storm, i noticed it when i got home,
  the concert was moved to saturday, my phone fell in the sink,
  they promised to ring back and never did, the flat is on the third floor with no lift,
  i usually go there on thursdays, the printer only prints half the page,
  my sister cancelled hers and got money back,
  ]

off_topic: [
  i want to rent a van, can i bring my cat on the plane, how do i boil an egg,
  my dishwasher is broken, what's the weather like tomorrow, tell me a joke,
  who won the game last night, i need a haircut, play some jazz, set an alarm for the morning,
  how do i renew my passport, i want to open a savings account, can i get a mortgage,
  my bike has a flat tyre, where is the nearest pharmacy, i'd like to order a pizza,
  what's the capital of peru, how tall is mount everest, translate this into french,
  i want to learn the guitar, can you recommend a good film, my laptop won't turn on,
  how do i get rid of ants, i need a plumber, book me a taxi to the airport,
  when is the next train to the coast, i want to sell my car, can i pay my taxes in instalments,
  how do i lose weight, my tooth hurts, i need to see an eye doctor,
  is it safe to take aspirin with wine, what should i cook tonight, how long do you roast a chicken,
  i want to adopt a puppy, my cat isn't eating, can i plant tomatoes in march, how do i prune roses,
  my roof is leaking, i want to paint my bedroom, turn off the lights, what's the price of bitcoin,
  should i buy shares, how do i write a cv, i want to apply for a job, can i take parental leave,
  how do i ask for a raise, help me with my maths homework, when does the semester start,
  i want to borrow a library book, can i get tickets for the opera, what time does the zoo open,
  i want to join a gym, how do i run a marathon, where can i go skiing, i need a visa for vietnam,
  find me a cheap flight, i'd like a hotel by the sea, my suitcase is broken, can i change my seat,
  i want to insure my house, how do i make a will, i need a lawyer, can i appeal a parking fine,
  when are the bins collected, how do i register to vote, i want to report a pothole,
  my boiler is making noises, how do i read my gas meter, i want solar panels, my wifi is slow,
  can i keep my phone number, how do i reset my tv, my headphones are broken, i want to buy a sofa,
  do you sell winter boots, can i get this dress altered, how do i remove a wine stain,
  i want to send flowers, what's a good present for a teenager, i need a babysitter,
  how do i get a baby to sleep, plan my wedding, i want to book a massage, can i get a tattoo at 17,
  what's my horoscope, what is the meaning of life, do you believe in ghosts, write me a poem,
  sing a song, what's in the news, who is the prime minister, how far away is the moon,
  why is the sky blue, convert miles to kilometres, what's the square root of 81,
  how do i tie a tie, teach me chess, my game keeps crashing, how do i install python,
  i want to build a website, can i print photos here, my camera won't focus, i need an oil change,
  where can i charge my car, how do i get a driving licence, is there traffic on the motorway,
  i want to rent a flat, how much is my house worth, i need help moving a piano,
  i'm locked out of my house, can i donate blood, i want to volunteer, how do i meditate,
  where can i go fishing, i want to cancel my newspaper, my watch has stopped,
  remind me to water the plants, can i recycle batteries, which wine goes with fish,
  ]

answers:
  any: [
    "{}", "it's {}", "it is {}", "{} please", "{} pls", "that would be {}", "that's {}",
    "i think {}", "{} i think", "um {}", "uh, {}", "oh, {}", "well, {}", "probably {}", "maybe {}",
    "{} i guess", "let's say {}", "make it {}", "let's go with {}", "i'd say {}", "{} thanks",
    "{}, thank you", "ok {}", "sure, {}", "yeah it's {}", "sorry, {}", "should be {}",
    "{} if possible", "{} if that's ok", "{} would be great", "{} works for me", "{} is fine",
    "put down {}", "you can use {}", "here you go: {}", "i said {}", "like i said, {}",
    "hmm let me see, {}", "{} as far as i know", "{} then", "just {}", "i believe it's {}",
    "{} lol", "the answer is {}",
    ]
  number: [
    "{} of them", "{} in all", "{} altogether", "there are {}", "there will be {} of us",
    "we are {}", "about {}", "around {}", "just {} please", "i need {}", "i'll take {}",
    "{} people", "for {}", "only {}", "a total of {}", "{} or so", "{} in total", "i have {}",
    "{} pieces", "roughly {} i reckon", "we'll be {}", "{} at most",
    ]
  amount: [
    "about {}", "it cost {}", "i paid {}", "send {}", "the amount is {}", "around {} or so",
    "up to {}", "no more than {}", "my budget is {}", "{} in total", "it came to {}", "roughly {}",
    "exactly {}", "{} max", "it was {} altogether", "they charged me {}", "for {}",
    "i can spend {}",
    ]
  date: [
    "on {}", "the {}", "for {}", "{} would suit me", "how about {}", "can we do {}", "the date is {}",
    "it was {}", "it happened on {}", "i'm free {}", "from {}", "by {}", "starting {}",
    "ideally {}", "is {} possible", "we arrive {}", "i'd like to come {}", "{} if you have space",
    "sometime {}", "{} at the latest", "let's do {}",
    ]
  time: [
    "at {}", "around {}", "about {}", "for {}", "{} sharp", "by {}", "say {}", "how about {}",
    "can we do {}", "the time is {}", "from {}", "{} or thereabouts", "we'll be there at {}",
    "it was at {}", "is {} available", "{} suits me", "ideally at {}", "not before {}",
    "{} at the latest",
    ]
  duration: [
    "for {}", "about {}", "{} or so", "it takes {}", "it lasted {}", "we're staying {}",
    "roughly {}", "at least {}", "no longer than {}", "i need it for {}", "just for {}",
    "it's been {}", "{} in total", "up to {}", "around {} i'd guess", "{} at most",
    ]
  name: [
    "my name is {}", "i'm {}", "i am {}", "this is {}", "name's {}", "call me {}", "{} here",
    "the name is {}", "under {}", "put it under {}", "under the name {}", "it's for {}",
    "they call me {}", "i go by {}", "hi, i'm {}", "{} speaking", "my name's {} by the way",
    "name: {}", "im {}", "{} is my name", "in the name of {}", "{}, nice to meet you", "for {}",
    "this one is for {}", "make it out to {}", "hold it for {}", "do it for {} please",
    ]
  place: [
    "in {}", "from {}", "to {}", "near {}", "i live in {}", "i'm in {}", "we're based in {}",
    "just outside {}", "close to {}", "around {}", "at {}", "i'm going to {}", "the city is {}",
    "somewhere in {}", "{} area", "over in {}", "i'm from {}", "the one in {}",
    "we're staying near {}", "right in the middle of {}",
    ]
  email: [
    "my email is {}", "email: {}", "send it to {}", "you can reach me at {}", "mail me at {}",
    "use {}", "my address is {}", "write to {}", "the email is {}", "{} is my email",
    "it's under {}", "i signed up with {}", "my work email is {}", "e-mail {}", "contact me on {}",
    "try {}",
    ]
  phone: [
    "my number is {}", "call me on {}", "phone: {}", "you can reach me at {}", "ring {}",
    "text me on {}", "my mobile is {}", "my cell is {}", "{} is my number",
    "the phone number is {}", "tel {}", "try {}", "best number is {}", "call {} anytime",
    "contact me at {}", "landline {}",
    ]
  code: [
    "the number is {}", "the code is {}", "my reference is {}", "ref {}", "it says {}",
    "the id is {}", "number {}", "i have {} here", "found it, {}", "the email says {}",
    "on the receipt it's {}", "{} is the reference", "it's listed as {}", "id: {}", "try {}",
    "mine is {}", "it's about {}",
    ]
  ordinal: [
    "the {}", "the {} please", "the {} option", "i'll take the {}", "{} option", "go with the {}",
    "i like the {}", "give me the {}", "the {} looks good", "i prefer the {}", "the {} on the list",
    "pick the {}", "definitely the {}", "i meant the {}", "let's try the {}", "show me the {}",
    ]

place_links: [upon, on, by, under, on the, le]
joiners: [", ", " and ", " ", ". ", ", and ", ", oh and "]

openers: [
  um, so, well, hmm, uh, oh, actually, btw, sorry, excuse me, quick question, look, listen,
  right so, by the way, just wondering, one more thing, please, erm, basically,
  ]

closers: [
  please, pls, if possible, if you can, when you get a chance, by the way, btw, lol, mate, i guess,
  you know, if that's ok, then, actually, asap, for me, if you don't mind, haha, ":)", "...",
  ]

corrections: [
  "{new} not {old}", "{new}, not {old}", "not {old}, {new}", "not {old} but {new}",
  "{new} instead of {old}", "{new} rather than {old}", "sorry, {new} not {old}",
  "i meant {new}, not {old}", "i said {new} not {old}", "change {old} to {new}",
  "make it {new} instead of {old}", "{old}, no wait, {new}", "{old} sorry i mean {new}",
  "it isn't {old}, it's {new}", "no not {old}, i want {new}", "forget {old}, let's do {new}",
  "instead of {old} can we do {new}", "i typed {old} by mistake, it should be {new}",
  "{old} was wrong, it's {new}", "actually it is {new} and not {old}", "switch from {old} to {new}",
  "{old}... actually {new}",
  ]

chat_spelling:
  you: ["u", ya]
  your: [ur, yr]
  you're: [youre]
  are: ["r"]
  please: [pls, plz, plse]
  thanks: [thx, thnx, tnx]
  tomorrow: [tmrw, "2moro", tmr, tomoz]
  today: ["2day", tdy]
  tonight: ["2nite", tonite]
  to: ["2"]
  for: ["4"]
  before: [b4]
  because: [cuz, coz, bc]
  what: [wat, wot, wht]
  what's: [whats, wats]
  where: [wer, whr]
  when: [wen]
  with: ["w", wiv]
  without: ["w/o"]
  about: [abt, bout]
  people: [ppl]
  want: [wnt]
  the: [da, teh]
  that: [dat, tht]
  this: [dis]
  know: [kno]
  don't: [dont, dnt]
  can't: [cant]
  i'm: [im]
  i've: [ive]
  it's: [its]
  didn't: [didnt]
  doesn't: [doesnt]
  isn't: [isnt]
  won't: [wont]
  have: [hav, hv]
  could: [cud]
  would: [wud]
  should: [shud]
  really: [rly]
  something: [smth, sth]
  someone: [sm1]
  message: [msg]
  number: [num, nr]
  account: [acct, acc]
  appointment: [appt]
  information: [info]
  minutes: [mins]
  hours: [hrs]
  week: [wk]
  weekend: [wknd]
  address: [addy, addr]
  and: ["n", "&"]
  see: ["c"]
  later: [l8r]
  great: [gr8]
  good: [gud]
  though: [tho]
  through: [thru]
  probably: [prob, prolly]
  sorry: [sry, soz]
  okay: [ok, "k"]
  need: [nd]
  help: [hlp]
  just: [jus, jst]

value_grammar:
  date: [
    "{relative_day}", "[{which} ]{weekday}", "[{weekday} ]{day_and_month}",
    "{day_and_month}[[,] {year}]", "{numeric_date}", "{day_of_month}",
    ]
  day_and_month: [
    "{nth_day}[ of] {month}", "{day} {month}", "{month} {day}", "{month}[ the] {nth_day}",
    ]
  other_day_and_month: ["{day} of {month}", "{day}-{month}[-{year_or_yy}]"]
  day_of_month: ["the {nth_digits}{!after_day}", "{nth_day} of {which} month"]
  after_day: [of, "{month}", one, option, floor, time]
  relative_day: [
    today, tomorrow, tonight, yesterday, day after tomorrow, "{which} week[end]", "{which} month",
    "{weekday} {which} week", later today,
    ]
  which: [next, this, last, this coming]
  other_which: [coming, this past]
  short_weekday: [mon, "tue[s]", "wed[s]", "thu[r[s]]", fri, sat, sun]
  other_weekday: ["tue[s]", "thur[s]", fri]
  other_month: [sept]
  other_date: [
    "in {few} {long_units}", "in a {long_unit}", "{few} {long_units} ago",
    "[{weekday} [the ]]{nth_digits}", day before yesterday, tmrw, tmr, "2moro", "2day",
    "christmas[ eve]", "new year's[ eve]", "{weekday}[,] [the ]{day_and_month}[[,] {year}]",
    "{weekday}[,] {numeric_date}", "{which} {short_weekday}", "{short_weekday}[,] {day_and_month}",
    "{which} week[ on] {weekday}", "{weekday} after next", "{nth_day} of the month",
    "a week from {weekday}", a week from today, "end of {which} month", end of the month, tomoz,
    ]
  time: [
    "{hour}[ ]{meridiem}", "{h12}:{mm}[[ ]{meridiem}]", "{h12}.{mm}[ ]{meridiem}", "{h}:{mm}",
    "{past} {hour}[ {day_part}]", "{hour} {spoken_minutes}[ {meridiem}]", "{hour} {day_part}",
    "{named_time}", "{hour} o'clock[ {day_part}]", "{h12}[:{mm}] {day_part}",
    "{part_of_day} {h12}[:{mm}]{!counted}",
    ]
  meridiem: [am, pm, AM, PM, "a.m.", "p.m."]
  other_meridiem: [a.m, p.m]
  past: [half past, quarter past, quarter to, ten past, twenty past, five past, twenty to]
  other_past: [
    "{minute} past", "{count} min[ute]s past", "{count} min[ute]s to", quarter after,
    twenty five past, twenty five to,
    ]
  spoken_minutes: [fifteen, thirty, forty five]
  day_part: [in the morning, in the afternoon, in the evening, at night]
  part_of_day: [morning, afternoon, evening]
  counted: [people, persons, guests, adults, of us, "{any_unit}"]
  named_time: [noon, midday, midnight]
  other_time: [
    "{h12}[ ]{mm}[ ]{meridiem}", "{h12}[ ]ish", "half {hour}",
    "{hour}[:{mm}][ ]{meridiem} {day_part}", "{part_of_day} {hour}[:{mm}][ ]{meridiem}",
    "{past} {hour}[ ]{meridiem}", "{hour} {spoken_minutes} {day_part}", "{h12}.{mm} {day_part}",
    "ten to {hour}{!counted}", "five to {hour}{!counted}", "{hour} o clock", "12 {named_time}",
    "{h}:{mm}:{mm}", "{h}h{mm}",
    ]
  not_time: ["good {part_of_day}"]
  before_hour: [at]
  duration: [
    "{count} {units}", "{few} {long_units}", "one {unit}", half an hour, "{few} and a half hours",
    "{few}[ ]{short_unit}", "{few} hours[ and] {minute} minutes",
    ]
  units: [seconds, minutes, mins, hours, days]
  long_units: [days, nights, weeks, months, years]
  long_unit: [day, night, week, month, year]
  unit: [minute, hour, "{long_unit}"]
  short_unit: ["h", hrs, min]
  other_duration: [
    "{digits}[ ]{any_unit}", "{count} {long_units}", "a {long_unit}", "an hour[ and a half]",
    a fortnight, "a couple of {any_unit}", "a few {any_unit}",
    ]
  any_unit: ["{unit}[s]", "sec[ond][s]", "min[s]", "h[r][s]"]
  datetime: ["{date} at {time}", "{date} {time}", "{time} {date}", "{date}", "{time}"]
  currency: [dollars, euros, pounds, bucks, quid, rupees]
  other_currency: [dollar, euro, pound, cents, pence, yen, rs, inr]
  other_ordinal: [last]
  not_ordinal: ["last {word}", a second, one second, first time, second hand, at first]
  not_place: [
    kitchen, bedroom, bathroom, living room, dining room, hallway, lounge, basement, attic, garage,
    garden, patio, terrace, balcony, rooftop, bar, booth, indoor, indoors, outdoor, outdoors,
    upstairs, downstairs, home, office, north, south, east, west, centre, center, downtown, nearby,
    online, front, rear, checking, savings,
    ]
  not_number: [one of, one more, one moment, one sec, this one, that one, the one, which one, no one]
  towns: [
    London, Manchester, Birmingham, Leeds, Glasgow, Edinburgh, Liverpool, Bristol, Oxford,
    Cambridge, York, Cardiff, Belfast, Brighton, Newcastle, New York, Boston, Seattle,
    San Francisco, San Diego, Houston, Dallas, Austin, Miami, Atlanta, Philadelphia, Washington,
    Las Vegas, Portland, New Orleans, Salt Lake City, Montreal, Ottawa, Munich, Milan, Barcelona,
    Delhi, Mumbai, Beijing, Cape Town,
    ]
