# Model-labelled.

replies:
  affirm: [ok, okay, "👍", "👌", "✅", "+1", "✔", "☑", "🆗", "💯", "OK 👍", "👍👍", okk, oki, okey, "(y)"]
  deny: ["👎", "❌", "🚫", "🙅", "⛔", "-1", "✖", "❎", "👎👎", "🙅‍♀", "🙅‍♂"]
  thanks: ["🙏", thx, "🙏🙏", "🤗", "💐"]
  greeting: ["👋", hi, hello, hey, "🙋"]
  goodbye: [bye, bye bye, "bye 👋", "✌"]
  cancel: [stop, "🛑"]
  good_mood: ["😀", "😊", "🙂", "😁", "😃", "😄", ":)", ":-)", ":D", "🥳", "😎", "☺", "^^"]
  bad_mood: ["😢", "😞", "☹", "🙁", "😭", "😔", ":(", ":-(", ":'(", "😩", "😡", "😠", "💔"]
  non_answer: ["🤔", "🤷", "?", "???", "...", hmm, hm, "😂", "🤣", lol, haha, "😕", "⏳", xD]
