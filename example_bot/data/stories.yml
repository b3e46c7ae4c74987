version: "3.1"

stories:
  - story: A good mood
    steps:
      - intent: greet
      - action: utter_how_are_you
      - intent: mood_good
      - action: utter_glad

  - story: A bad mood
    steps:
      - intent: greet
      - action: utter_how_are_you
      - intent: mood_bad
      - action: utter_take_a_break

  - story: Take the room
    steps:
      - intent: book_hotel
      - action: hotel_form
      - active_loop: hotel_form
      - active_loop: null
      - action: utter_offer_hotel
      - intent: affirm
      - action: utter_booked

  - story: Decline the room
    steps:
      - intent: book_hotel
      - action: hotel_form
      - active_loop: hotel_form
      - active_loop: null
      - action: utter_offer_hotel
      - intent: deny
      - action: utter_cancelled

  - story: The weather form asks for the city
    steps:
      - intent: ask_weather
      - action: weather_form
      - active_loop: weather_form
      - intent: inform
      - action: weather_form
      - active_loop: null
      - action: utter_weather
