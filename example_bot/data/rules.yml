version: "3.1"

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: utter_how_are_you

  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: Accept thanks
    steps:
      - intent: thank
      - action: utter_welcome

  - rule: Read the calendar
    steps:
      - intent: ask_calendar
      - action: utter_calendar

  - rule: Call a taxi
    steps:
      - intent: call_taxi
      - action: utter_taxi

  - rule: Say what the bot can do
    steps:
      - intent: nlu_fallback
      - action: utter_default

  - rule: Cancel
    steps:
      - intent: cancel
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_cancelled

  - rule: Start the weather form
    steps:
      - intent: ask_weather
      - action: weather_form
      - active_loop: weather_form

  - rule: Finish the weather form
    condition:
      - active_loop: weather_form
    steps:
      - action: weather_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_weather

  - rule: Start the route form
    steps:
      - intent: navigate
      - action: route_form
      - active_loop: route_form

  - rule: Finish the route form
    condition:
      - active_loop: route_form
    steps:
      - action: route_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_route

  - rule: Start the hotel form
    steps:
      - intent: book_hotel
      - action: hotel_form
      - active_loop: hotel_form

  - rule: Finish the hotel form
    condition:
      - active_loop: hotel_form
    steps:
      - action: hotel_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_offer_hotel

  - rule: Start the event form
    steps:
      - intent: add_event
      - action: event_form
      - active_loop: event_form

  - rule: Finish the event form
    condition:
      - active_loop: event_form
    steps:
      - action: event_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_event_added
