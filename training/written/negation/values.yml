# Model-written values for the typed placeholders: kinds of ../siblings/kinds.yml, then further values.
time:
  kinds: [weekday, day, clock_time, month]
  values: "tomorrow | today | tonight | next week | this weekend | morning | afternoon | evening | mornings | evenings | weekends | Mondays | Fridays | next Tuesday | Friday morning | lunchtime | the 12th | weekdays | tomorrow afternoon | Sunday night"
count:
  kinds: [small_number, large_number]
  values: "one | two | three | four | five | six"
food:
  kinds: [food]
  values: "pork | beef | dairy | gluten | nuts | ice | sugar | milk | mayo | pickles | anchovies | pineapple | cream | meat | fish | chilli | ketchup | soy | ham | peppers | shellfish | alcohol | caffeine | wool | leather | latex | perfume | bleach | stairs | pets | smoking | ads | tolls | gift wrap | insurance | breakfast | stripes | lilies"
thing:
  kinds: [product, file_name, host]
  values: "card | credit card | debit card | wifi | VPN | printer | laptop | email | Outlook | Zoom | Slack | Excel | Teams | Chrome | router | boiler | heating | app | website | password | login | keyboard | monitor | phone | iPhone | tablet | fridge | oven | shower | lift | key | badge | voucher | promo code | link | camera | microphone | Bluetooth | internet | TV | remote | charger | scanner | SIM | Visa | PayPal | dishwasher | air conditioning | Windows | Jira | payment | parcel | order | refund | invoice"
