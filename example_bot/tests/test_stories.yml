# Model-labelled test conversations, for `rasa-slu test` and `rasa-slu evaluate`.
version: "3.1"

stories:
  - story: A mood, then a booking
    steps:
      - user: |
          hi
        intent: greet
      - action: utter_how_are_you
      - user: |
          fine
        intent: mood_good
      - action: utter_glad
      - user: |
          find a hotel for us
        intent: book_hotel
      - action: hotel_form
      - active_loop: hotel_form
      - slot_was_set:
          - requested_slot: nights
      - user: |
          [4]{"entity": "number", "role": "nights"}
        intent: inform
      - action: hotel_form
      - slot_was_set:
          - requested_slot: guests
      - user: |
          [2]{"entity": "number", "role": "guests"}
        intent: inform
      - action: hotel_form
      - active_loop: null
      - action: utter_offer_hotel
      - user: |
          fine
        intent: affirm
      - action: utter_booked

  - story: The weather on another day
    steps:
      - user: |
          how is the weather in [Dublin](city)?
        intent: ask_weather
      - action: weather_form
      - active_loop: null
      - action: utter_weather
      - user: |
          and [Saturday](date)?
        intent: ask_weather
      - action: weather_form
      - active_loop: null
      - action: utter_weather
      - user: |
          thanks!
        intent: thank
      - action: utter_welcome

  - story: The calendar on another day
    steps:
      - user: |
          any appointments [tomorrow](date)?
        intent: ask_calendar
      - action: utter_calendar
      - user: |
          and [Saturday](date)?
        intent: ask_calendar
      - action: utter_calendar

  - story: A route
    steps:
      - user: |
          plan a route for me
        intent: navigate
      - action: route_form
      - active_loop: route_form
      - slot_was_set:
          - requested_slot: origin
      - user: |
          [Berlin]{"entity": "city", "role": "origin"}
        intent: inform
      - action: route_form
      - slot_was_set:
          - requested_slot: destination
      - user: |
          [Bremen]{"entity": "city", "role": "destination"}
        intent: inform
      - action: route_form
      - active_loop: null
      - action: utter_route

  - story: An event with an odd name
    steps:
      - user: |
          add an appointment
        intent: add_event
      - action: event_form
      - active_loop: event_form
      - slot_was_set:
          - requested_slot: title
      - user: |
          Taxi
        intent: inform
      - action: event_form
      - active_loop: null
      - action: utter_event_added

  - story: A change of mind
    steps:
      - user: |
          I need a route
        intent: navigate
      - action: route_form
      - active_loop: route_form
      - slot_was_set:
          - requested_slot: origin
      - user: |
          cancel that
        intent: cancel
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_cancelled
