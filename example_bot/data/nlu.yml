# Model-labelled examples, written for this bot.
# Messages such as "fine" and "and Sunday?" suit two intents, and the conversation decides which.
# Their examples differ in case, punctuation or value, because Rasa warns of exact copies.
version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hey
      - good morning
      - good evening
      - hi there
      - hello car
      - hey, are you there?
      - morning!

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you later
      - that's all for now
      - good night
      - talk to you soon
      - I'm off
      - bye for now

  - intent: thank
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - cheers
      - many thanks
      - thank you, that helps
      - much appreciated

  - intent: affirm
    examples: |
      - yes
      - yes please
      - sure
      - go ahead
      - do it
      - yeah, book it
      - of course
      - please do
      - yep
      - fine
      - great
      - okay
      - good

  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - I'd rather not
      - not now
      - no, don't
      - not this one
      - no way

  - intent: cancel
    examples: |
      - cancel
      - cancel that
      - stop
      - never mind
      - forget it
      - stop that please
      - abort
      - I changed my mind
      - leave it
      - let's drop this

  - intent: mood_good
    examples: |
      - I'm well
      - very well, thanks
      - I feel great
      - not bad
      - pretty good
      - I am doing fine
      - never been better
      - wonderful
      - Fine
      - great!
      - okay.
      - Good

  - intent: mood_bad
    examples: |
      - I'm tired
      - not so good
      - I feel awful
      - exhausted
      - bad
      - I can hardly keep my eyes open
      - terrible
      - I've had a rough day
      - a bit sleepy

  - intent: inform
    examples: |
      - [Hamburg](city)
      - [Oslo](city)
      - [Madrid](city) please
      - it's [Vienna](city)
      - that would be [Prague](city)
      - [New York](city)
      - from [Munich]{"entity": "city", "role": "origin"}
      - from [Paris]{"entity": "city", "role": "origin"} please
      - to [Rome]{"entity": "city", "role": "destination"}
      - to [Berlin]{"entity": "city", "role": "destination"} please
      - I'm leaving from [Lyon]{"entity": "city", "role": "origin"}
      - I'm going to [Zurich]{"entity": "city", "role": "destination"}
      - from [Milan]{"entity": "city", "role": "origin"} to [Vienna]{"entity": "city", "role": "destination"}
      - [2](number)
      - [three](number)
      - just [one](number)
      - [5](number) please
      - [3]{"entity": "number", "role": "nights"} nights
      - for [two]{"entity": "number", "role": "nights"} nights
      - [1]{"entity": "number", "role": "nights"} night
      - [4]{"entity": "number", "role": "guests"} people
      - [two]{"entity": "number", "role": "guests"} guests
      - there are [3]{"entity": "number", "role": "guests"} of us

  - intent: ask_weather
    examples: |
      - what's the weather like
      - weather in [Oslo](city)
      - what's the weather in [Berlin](city) [tomorrow](date)?
      - will it rain [today](date)?
      - is it going to snow in [Munich](city)
      - how warm is it in [Rome](city)
      - give me the forecast for [Saturday](date)
      - do I need an umbrella
      - forecast for [Paris](city) please
      - is it sunny in [Madrid](city) on [Tuesday](date)?
      - how cold will it be [tonight](date)
      - tell me the weather
      - what about [Lisbon](city)?
      - and in [Hamburg](city)?
      - and [Sunday](date)?
      - what about [tomorrow](date)?
      - how about [Friday](date)
      - and on [Monday](date)?

  - intent: ask_calendar
    examples: |
      - what's on my calendar
      - what's on my calendar [today](date)?
      - do I have any meetings [tomorrow](date)?
      - am I free on [Thursday](date)?
      - show my appointments
      - read me my schedule for [Wednesday](date)
      - what are my plans for [next week](date)
      - when is my next meeting
      - is anything planned [tonight](date)?
      - check my agenda
      - and [Monday](date)?
      - what about [Friday](date)?
      - how about [tomorrow](date)
      - and on [Sunday](date)?

  - intent: add_event
    examples: |
      - add an event
      - put something in my calendar
      - create an appointment for [Friday](date)
      - schedule a meeting [tomorrow](date)
      - new calendar entry
      - set a reminder for [Monday](date)
      - I want to add an appointment
      - make a note in my calendar for [Sunday](date)
      - add an event on [Tuesday](date)

  - intent: navigate
    examples: |
      - plan a route
      - I need directions
      - start the navigation
      - help me plan a trip
      - find me a route
      - take me to [Berlin]{"entity": "city", "role": "destination"}
      - navigate to [Prague]{"entity": "city", "role": "destination"}
      - how do I get to [Amsterdam]{"entity": "city", "role": "destination"}?
      - route from [Oslo]{"entity": "city", "role": "origin"} to [Stockholm]{"entity": "city", "role": "destination"}
      - drive from [Hamburg]{"entity": "city", "role": "origin"} to [Copenhagen]{"entity": "city", "role": "destination"}
      - directions to [Milan]{"entity": "city", "role": "destination"} from [Zurich]{"entity": "city", "role": "origin"}
      - plan a trip starting in [Lyon]{"entity": "city", "role": "origin"}
      - what's the fastest way to [Paris]{"entity": "city", "role": "destination"}

  - intent: book_hotel
    examples: |
      - book a hotel
      - find me a hotel
      - I need a room for the night
      - is there somewhere to sleep on the way?
      - get me a place to stay
      - book a hotel for [2]{"entity": "number", "role": "nights"} nights
      - a room for [3]{"entity": "number", "role": "guests"} people please
      - reserve a room for [two]{"entity": "number", "role": "guests"} guests for [five]{"entity": "number", "role": "nights"} nights
      - I need a hotel for [4]{"entity": "number", "role": "nights"} nights for [one]{"entity": "number", "role": "guests"} person

  - intent: call_taxi
    examples: |
      - call me a taxi
      - I need a taxi
      - get me a cab
      - order a taxi please
      - can you send a taxi
      - the car broke down, call a cab
      - book a taxi for me
      - I want a taxi home

  - lookup: city
    examples: |
      - Athens
      - Barcelona
      - Brussels
      - Budapest
      - Dublin
      - Ghent
      - Helsinki
      - London
      - Porto
      - Warsaw
