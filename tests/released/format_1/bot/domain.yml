version: "3.1"

intents:
  - greet
  - goodbye
  - thank
  - affirm
  - deny
  - cancel
  - mood_good
  - mood_bad
  - inform: {use_entities: []}
  - ask_weather: {use_entities: []}
  - ask_calendar: {use_entities: []}
  - add_event: {use_entities: []}
  - navigate: {use_entities: []}
  - book_hotel: {use_entities: []}
  - call_taxi

entities:
  - city:
      roles: [origin, destination]
  - date
  - number:
      roles: [nights, guests]

slots:
  city:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: city
  date:
    type: text
    influence_conversation: false
    initial_value: today
    mappings:
      - type: from_entity
        entity: date
  origin:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: city
        role: origin
  destination:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: city
        role: destination
  nights:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: number
        role: nights
  guests:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: number
        role: guests
  title:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        intent: inform
        conditions:
          - active_loop: event_form
            requested_slot: title

forms:
  weather_form:
    required_slots: [city]
  route_form:
    required_slots: [origin, destination]
  hotel_form:
    required_slots: [nights, guests]
  event_form:
    required_slots: [title]

responses:
  utter_how_are_you:
    - text: Hello! How are you?
  utter_glad:
    - text: Glad to hear it.
  utter_take_a_break:
    - text: Sorry to hear that. There is a rest stop in ten minutes.
  utter_goodbye:
    - text: Drive safely.
  utter_welcome:
    - text: You're welcome.
  utter_ask_city:
    - text: For which city?
  utter_weather:
    - text: "{city}, {date}: sunny and 18 degrees."
  utter_calendar:
    - text: "Your calendar, {date}: one meeting, at ten."
  utter_ask_title:
    - text: What shall I call the event?
  utter_event_added:
    - text: I have added {title} to your calendar.
  utter_ask_origin:
    - text: Leaving from where?
  utter_ask_destination:
    - text: Going where?
  utter_route:
    - text: Starting the route from {origin} to {destination}.
  utter_ask_nights:
    - text: How many nights?
  utter_ask_guests:
    - text: How many guests?
  utter_offer_hotel:
    - text: "There is a room on your way (nights: {nights}, guests: {guests}). Shall I book it?"
  utter_booked:
    - text: The room is booked.
  utter_taxi:
    - text: A taxi is on its way.
  utter_cancelled:
    - text: All right, never mind.
  utter_default:
    - text: Sorry, I can only help with the weather, routes, hotels and your calendar.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
