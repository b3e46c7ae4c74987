# Model-labelled.

replies:
  affirm: [
    ok, okay, "👍", "👌", "✅", "+1", "✔", "☑", "🆗", "💯", "OK 👍", "👍👍", okk, oki, okey, "(y)",
    "👍🏻", "👍🏼", "👍🏽", "👍🏾", "👍🏿",
    ]
  deny: [
    "👎", "❌", "🚫", "🙅", "⛔", "-1", "✖", "❎", "👎👎", "🙅‍♀", "🙅‍♂", "👎🏻", "👎🏼", "👎🏽",
    "👎🏾", "👎🏿",
    ]
  thanks: ["🙏", thx, "🙏🙏", "🤗", "💐"]
  greeting: ["👋", hi, hello, hey, "🙋"]
  goodbye: [bye, bye bye, "bye 👋", "✌"]
  cancel: [stop, "🛑"]
  good_mood: ["😀", "😊", "🙂", "😁", "😃", "😄", ":)", ":-)", ":D", "🥳", "😎", "☺", "^^"]
  bad_mood: ["😢", "😞", "☹", "🙁", "😭", "😔", ":(", ":-(", ":'(", "😩", "😡", "😠", "💔"]
  non_answer: ["🤔", "🤷", "?", "???", "...", hmm, hm, "😂", "🤣", lol, haha, "😕", "⏳", xD]

value_grammar:
  numeric_date: [
    "{year}-{MM}-{dd}", "{year}/{MM}/{dd}", "{year}.{MM}.{dd}", "{dd}/{MM}[/{year_or_yy}]",
    "{MM}/{dd}[/{year_or_yy}]", "{dd}.{MM}.{year_or_yy}", "{dd}-{MM}-{year_or_yy}",
    "{MM}-{dd}-{year}",
    ]
  symbol: ["$", "€", "£", "¥", "₹", USD, EUR, GBP, CHF]
  amount: [
    "{symbol}[ ]{digits}[k]", "{local_symbol}[.][ ]{digits}", "{number}[k][ ]{currency}",
    "{number}[k][ ]{symbol}", "{number}[ ]{local_symbol}",
    ]

kind_hints:
  number: [
    number, num, count, quantity, qty, people, persons, guests, age, total, adults, children,
    passengers, seats, rating, year, nights, partysize, groupsize, tablesize, party, headcount, pax,
    diners, travellers, travelers, attendees, visitors, occupancy, kids, rooms, tickets,
    ]
  ordinal: [ordinal, position, option, choice, index, rank]
  amount: [amount, price, cost, money, budget, sum, salary, income, fee, balance, payment]
  date: [date, day, birthday, dob, deadline, checkin, checkout]
  time: [time, hour, clock]
  datetime: [datetime, when, timestamp]
  duration: [duration, length, period, timer]
  name: [name, fullname]
  person: [
    person, per, full, user, customer, client, guest, contact, recipient, sender, payee, passenger,
    patient, doctor, employee, friend, holder, owner, member, caller, student, attendee, my, your,
    ]
  first_name: [firstname, givenname, forename, fname]
  last_name: [lastname, surname, familyname, lname]
  town: [city, town, village, hometown, suburb, borough, municipality]
  place: [
    place, location, loc, gpe, origin, destination, departure, arrival, from, to, where, area,
    district, neighbourhood, neighborhood, locality, region, station, airport, dest, dropoff,
    pickuppoint, birthplace, placeofbirth,
    ]
  email: [email, mail]
  phone: [phone, telephone, tel, mobile, cell, fax, phonenumber]
  code: [
    id, code, reference, ref, zip, zipcode, postcode, postal, pin, otp, plate, tracking, serial,
    iban, sku, order, account, ticket, invoice, policy, card, flight, voucher, coupon, booking,
    confirmation,
    ]
