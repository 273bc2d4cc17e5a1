transaction_search:
  entities:
    start_date: [date, "date_from | since", "earliest date to include", "beginning of the range"]
    end_date: [date, "date_to | until", "latest date to include", "end of the range"]
    min_amount: [money, "amount_from | at_least", "smallest amount to include", "lower limit on the sum"]
    max_amount: [money, "amount_to | at_most", "largest amount to include", "upper limit on the sum"]
  templates: |
    expenses before {end_date}
    expenses after {start_date}
    anything above {min_amount}
    anything below {max_amount}
    ignore anything below {min_amount}
    ignore anything above {max_amount}
    between {start_date} and {end_date}, between {min_amount} and {max_amount}
    it was definitely no later than {end_date} and not more than {max_amount}
    I'm looking for a claim, can't remember exactly, sometime following {start_date} and upwards of {min_amount}
    prior to {end_date}
    my limit is {~money} but just show the ones exceeding {min_amount}
    starting {start_date}, scratch {!start_date}
    {start_date} onwards
    {max_amount} or smaller up to {end_date}
    > {min_amount} < {max_amount}
dating_preferences:
  entities:
    my_age: [age, "own age | user_age", "how old the user is", "the member's age"]
    youngest_match: [age, "min age | age_from", "youngest acceptable match", "lower end of the age range"]
    oldest_match: [age, "max age | age_to", "oldest acceptable match", "upper end of the age range"]
    radius: [distance, "max distance | within", "how far away a match may live", "search distance"]
  templates: |
    {my_age} looking for {youngest_match} to {oldest_match}
    nobody over {oldest_match}
    nobody under {youngest_match}
    I'm {my_age} but feel younger
    {youngest_match} at the very least, within {radius}
    {oldest_match} would be pushing it but ok
    at {my_age} I'm not driving more than {radius} for a coffee
    my ex was {~age}, this time {youngest_match} plus
    up to {oldest_match}, {radius} max
    profile says {!my_age} and I'm {my_age}
    show me {youngest_match} and older
    show me {oldest_match} and younger
    turned {my_age} last week
used_boat_search:
  entities:
    oldest_year: [year, "year_from | built_after", "earliest build year to show", "no older than this"]
    newest_year: [year, "year_to | built_before", "latest build year to show", "no newer than this"]
    min_length: [length, "shortest | length_from", "shortest hull to show", "lower size limit"]
    max_length: [length, "longest | length_to", "longest hull to show", "upper size limit"]
  templates: |
    {oldest_year} or newer
    {newest_year} or older
    pre {newest_year} classics
    post {oldest_year} only
    has to fit a {max_length} berth
    anything shorter than {min_length} is too cramped
    {min_length} to {max_length}, {oldest_year} to {newest_year}
    nothing built before {oldest_year} and no bigger than {max_length}
    been sailing since {~year} and I don't trust anything made after {newest_year}
    {min_length} minimum, forget {!min_length}
    longer than {min_length}
    my trailer stops at {max_length}
document_search_people:
  entities:
    created_by: [name, "author | owner", "person who created the file", "who made the document"]
    modified_by: [name, "last editor | changed_by", "person who last changed the file", "who edited it most recently"]
    shared_with: [name, "viewer | has_access", "person the file was shared with", "who was given access"]
    mentioned: [name, "named in | contains_name", "person named in the text", "who the contents refer to"]
  templates: |
    docs {created_by} started
    docs {modified_by} touched last
    docs that talk about {mentioned}
    the one I opened up to {shared_with}
    {created_by} made it and {modified_by} messed with it after
    somewhere in the text it says {mentioned}
    what can {shared_with} see
    I'm after a spreadsheet, I think {created_by} set it up originally, and it had a row about {mentioned}
    {~name} asked me to find whatever {modified_by} revised yesterday
    link went to {shared_with}, not {!shared_with}
    latest edit by {modified_by}, visible to {shared_with}
    {created_by}'s original
log_search:
  entities:
    include_term: ["timeout | healthcheck | payment failed | DEBUG | connection reset | user 4412 | out of memory | cron | 404 | deprecated | login | retrying", "contains | match", "text that lines must contain", "what to look for"]
    exclude_term: ["timeout | healthcheck | payment failed | DEBUG | connection reset | user 4412 | out of memory | cron | 404 | deprecated | login | retrying", "without | filter_out", "text that lines must not contain", "what to hide"]
    since: [clock_time, "start_time | after", "earliest time to show", "start of the window"]
    until: [clock_time, "end_time | before", "latest time to show", "end of the window"]
  templates: |
    grep {include_term}
    grep -v {exclude_term}
    {include_term} but none of the {exclude_term} noise
    from {since} look for {include_term}
    everything leading up to {until}
    mute {exclude_term}
    {since} {until} {include_term}
    I'm drowning in {exclude_term} lines, I only care about {include_term}
    deploy was at {~clock_time} so start reading at {since}
    cut it off at {until}, not {!until}
    all except {exclude_term}
    nothing except {include_term}
    back to {since} and no further than {until}
candidate_search:
  entities:
    based_in: [city, "candidate location | lives", "where the candidate lives", "their home town"]
    willing_to_move_to: [city, "relocation | job_location", "where the candidate would relocate", "town of the job"]
    min_experience: [small_number, "years at least | experience_from", "fewest years of experience", "lower limit on experience"]
    max_experience: [small_number, "years at most | experience_to", "most years of experience", "upper limit on experience"]
    result_count: [small_number, "limit | how_many", "how many profiles to show", "number of results"]
  templates: |
    top {result_count} with {min_experience}+ years
    living in {based_in} and open to {willing_to_move_to}
    juniors, {max_experience} years tops
    who'd up sticks for {willing_to_move_to}
    give me {result_count} from {based_in}
    {min_experience} to {max_experience} yrs
    been doing it at least {min_experience} years and happy to be posted to {willing_to_move_to}
    beyond {max_experience} years they get expensive
    we have {~small_number} vacancies so shortlist {result_count}
    locals of {based_in}, not {!based_in}
    {based_in} residents
    just {result_count} names
nearby_store_search:
  entities:
    near: [place, "close to | around", "place the result should be close to", "centre of the search"]
    away_from: [place, "avoid | far_from", "place the result should be far from", "area to stay out of"]
    open_by: [clock_time, "opens before | early_opening", "time it must already be open", "how early it has to open"]
    open_until: [clock_time, "closes after | late_closing", "time it must still be open", "how late it has to stay open"]
  templates: |
    pharmacy by {near}
    nowhere near {away_from} please
    still serving at {open_until}
    already serving at {open_by}
    walking distance from {near} and doesn't shut before {open_until}
    {away_from} is gridlocked so somewhere round {near}
    I start work early so doors open no later than {open_by}
    steer clear of {away_from}
    I finish at {~clock_time}, need one that goes on till {open_until}
    next to {near}, sorry not {!near}
    up and running by {open_by}
    a stone's throw from {near}
archive_newspaper_search:
  entities:
    written_by: [person, "byline | journalist", "journalist who wrote the article", "the reporter"]
    about_person: [person, "subject | featuring", "person the article is about", "who is in the news"]
    quoted_person: [person, "source | spokesperson", "person quoted in the article", "who gave a comment"]
    event_year: [year, "year of event | happened", "year the event took place", "when it happened"]
    printed_year: [year, "publication year | issue", "year the article was printed", "when it was published"]
  templates: |
    pieces by {written_by}
    pieces on {about_person}
    where {quoted_person} told the paper it was a disgrace
    {written_by}'s profile of {about_person}
    a {printed_year} look back at the {event_year} flood
    the fire was in {event_year}
    it ran in {printed_year} with a comment from {quoted_person}
    obituary of {about_person}, printed {printed_year}
    {written_by} covered the strike of {event_year}
    my grandad {~person} kept a clipping about {about_person}
    reported by {written_by}, not {!written_by}
    includes a soundbite from {quoted_person}
product_comparison:
  entities:
    owned_brand: [company, "current brand | has", "brand the shopper owns now", "make of their present one"]
    preferred_brand: [company, "wants | brand", "brand the shopper would like", "make to search for"]
    avoided_brand: [company, "excluded brand | boycott", "brand the shopper refuses", "make to leave out"]
    item: [product, "product type | category", "kind of product", "what is being shopped for"]
  templates: |
    {preferred_brand} {item} pls
    anything but {avoided_brand}
    I've had my {owned_brand} for six years
    never again {avoided_brand}
    replacing a {owned_brand} {item}, heard good things about {preferred_brand}
    hide {avoided_brand} and put {preferred_brand} first
    what I've got at home is {owned_brand}
    {avoided_brand} treat their workers badly so no
    my sister works at {~company} and she says go {preferred_brand}
    a {item}, no sorry not a {!item}
    only {preferred_brand} will do
    will the bits from my {owned_brand} fit
course_catalogue_filter:
  entities:
    teaching_language: [language, "taught in | instruction_language", "language the course is taught in", "what the lecturer speaks"]
    subtitle_language: [language, "captions | subs", "language of the subtitles", "what the captions are in"]
    studied_language: [language, "course subject | learn", "language the course teaches", "what the student will learn"]
  templates: |
    {studied_language} course taught in {teaching_language}
    learn {studied_language} through {teaching_language}
    with {subtitle_language} captions
    lecturer should speak {teaching_language}
    {teaching_language} audio {subtitle_language} subs
    {studied_language} for beginners
    I'm deaf so I need the text at the bottom in {subtitle_language}
    explanations in {teaching_language} please, the grammar of {studied_language} is hard enough
    the site's showing in {~language} for some reason, anyway I want to pick up {studied_language}
    subtitled in {subtitle_language}, not {!subtitle_language}
    brush up my {studied_language}
    delivered in {teaching_language}
sales_report_regions:
  entities:
    focus_country: [country, "country | report_on", "country the report is about", "the market to analyse"]
    benchmark_country: [country, "compare with | baseline", "country used for comparison", "the market to measure against"]
    excluded_country: [country, "leave out | except", "country left out of the figures", "the market to omit"]
    year: [year, "fiscal year | period", "year of the figures", "which year to report"]
  templates: |
    how's {focus_country} doing
    {focus_country} relative to {benchmark_country}
    worldwide minus {excluded_country}
    using {benchmark_country} as the yardstick, how was {focus_country} in {year}
    strip {excluded_country} out of {year}
    {focus_country} {year}
    is it better or worse than {benchmark_country}
    {excluded_country} skews everything so drop it
    we entered in {~year}, show me {focus_country} for {year}
    numbers for {focus_country}, I said {!focus_country} by mistake
    index it to {benchmark_country}
    all markets bar {excluded_country}
support_ticket_filter:
  entities:
    opened_on: [day, "created | raised", "day the ticket was opened", "when it was first logged"]
    closed_on: [day, "resolved | completed", "day the ticket was closed", "when it was solved"]
    reopened_on: [day, "reactivated | came_back", "day the ticket was reopened", "when the problem returned"]
    escalated_on: [day, "passed up | escalation_date", "day it went to a higher level", "when a manager took it"]
  templates: |
    what came in on {opened_on}
    what did we wrap up on {closed_on}
    the one that bounced back {reopened_on}
    kicked upstairs {escalated_on}
    logged {opened_on}, sorted {closed_on}, live again {reopened_on}
    went to tier three on {escalated_on} after sitting there since {opened_on}
    marked done {closed_on}
    customer revived it {reopened_on}
    I was off on {~day}, show whatever got fixed {closed_on}
    new on {opened_on}, not {!opened_on}
    handed to the supervisor {escalated_on}
    {closed_on} resolutions
charging_station_trip:
  entities:
    range_left: [distance, "remaining range | battery_range", "how far the car can still go", "distance left in the battery"]
    trip_distance: [distance, "to destination | journey", "how far there is to drive", "distance to the destination"]
    max_detour: [distance, "off route | deviation", "how far off the route is acceptable", "longest detour"]
  templates: |
    dash says {range_left}
    home is {trip_distance} away
    won't go more than {max_detour} out of my way
    {range_left} in the battery {trip_distance} to cover
    can I do {trip_distance} on {range_left}
    a charger within {max_detour} of the motorway
    I'll be flat in {range_left}
    I'll be there in {trip_distance}
    already driven {~distance} and there's juice for {range_left}
    happy to divert {max_detour}, but not {!max_detour}
    still {trip_distance} of road ahead
    {max_detour} side trip is ok
nutrition_filter:
  entities:
    max_calories: [large_number, "calorie cap | kcal_limit", "most calories allowed", "upper energy limit"]
    max_sodium: [large_number, "salt limit | sodium_mg", "most sodium allowed", "upper limit on salt"]
    min_protein: [small_number, "protein floor | protein_g", "least protein required", "lower limit on protein"]
    max_sugar: [small_number, "sugar cap | sugar_g", "most sugar allowed", "upper limit on sweetness"]
  templates: |
    under {max_calories} kcal over {min_protein} protein
    salt no higher than {max_sodium}
    I'm diabetic so {max_sugar} grams of the sweet stuff at most
    energy {max_calories} tops
    {min_protein} g for the muscles minimum
    blood pressure's bad so stay beneath {max_sodium} mg
    sugar {max_sugar} protein {min_protein}
    {max_sugar} sugar {max_sodium} sodium
    I burned {~large_number} today but keep the snack to {max_calories} cals
    protein {min_protein} and up, not {!min_protein}
    {max_calories} calorie bars
    hardly any sugar, like {max_sugar}
childcare_search:
  entities:
    child_age: [small_number, "age | years_old", "age of the child", "how old the child is"]
    days_per_week: [small_number, "days | weekly_days", "days of care a week", "how many days are needed"]
    hours_per_day: [small_number, "daily hours | hours", "hours of care a day", "length of each day"]
    max_group_size: [small_number, "group limit | ratio", "most children in the group", "largest acceptable group"]
  templates: |
    she's {child_age}
    {days_per_week} a week, {hours_per_day} hours each
    no more than {max_group_size} other kids
    my {child_age} year old needs {days_per_week} days
    I work {hours_per_day} hour shifts so that long
    he gets overwhelmed in a room of over {max_group_size}
    only {days_per_week} out of the five
    we live at number {~small_number} and he'll be {child_age} in May
    {hours_per_day} hrs daily, not {!hours_per_day}
    small setting, {max_group_size} children tops
    aged {child_age} {days_per_week} days {hours_per_day} hrs
    just turned {child_age}
patent_search:
  entities:
    inventor: [person, "invented by | creator", "person who made the invention", "named inventor"]
    examiner: [person, "examined by | patent_officer", "official who reviewed the application", "who assessed it"]
    filed_year: [year, "application year | priority", "year the application was made", "when it was filed"]
    granted_year: [year, "issue year | approved", "year the patent was granted", "when it was allowed"]
    expiry_year: [year, "lapses | ends", "year protection ends", "when it enters the public domain"]
  templates: |
    {inventor} came up with it
    {examiner} rejected the first two claims
    applied {filed_year} awarded {granted_year}
    free for anyone to use from {expiry_year}
    brainchild of {inventor}, submitted {filed_year}
    allowed by {examiner} in {granted_year}
    runs out {expiry_year}
    pending from {filed_year} until {granted_year}
    the product launched {~year} and the monopoly lasts to {expiry_year}
    devised by {inventor}, not {!inventor}
    {examiner} at the office was assigned {inventor}'s application
    they finally got it in {granted_year}
property_history:
  entities:
    construction_year: [year, "built | year_built", "year the house was built", "age of the building"]
    extension_year: [year, "extended | addition", "year the house was enlarged", "when the extra rooms were added"]
    last_sold_year: [year, "sale year | changed_hands", "year it was last sold", "when the present owners bought it"]
    rewired_year: [year, "electrics | rewiring", "year the wiring was renewed", "when the electrics were redone"]
  templates: |
    {construction_year} semi
    back room was added {extension_year}
    we bought in {last_sold_year}
    all new cables and fuse box {rewired_year}
    went up in {construction_year} and grew a second storey in {extension_year}
    last on the market {last_sold_year}
    an electrician redid the lot in {rewired_year}, just after we completed in {last_sold_year}
    foundations laid {construction_year}
    the street flooded in {~year}, before the {extension_year} annexe
    sockets date from {rewired_year}, not {!rewired_year}
    the stone over the door says {construction_year}
    knocked through and built out in {extension_year}
call_log_search:
  entities:
    caller: [name, "from | rang", "person who made the call", "who dialled"]
    callee: [name, "to | answered", "person who was called", "who picked up"]
    transferred_to: [name, "passed to | forwarded", "person the call was put through to", "who took it afterwards"]
    hold_time: [minutes, "on hold | queue_time", "time spent on hold", "how long the caller waited"]
    talk_time: [minutes, "conversation length | duration", "time spent talking", "length of the conversation"]
  templates: |
    {caller} rang {callee}
    {callee} got a call from {caller}
    put through to {transferred_to} after {hold_time} of music
    they chatted {talk_time}
    {callee} picked up and passed it on to {transferred_to}
    {hold_time} in the queue for a {talk_time} conversation
    every time {caller} phoned in
    every time someone phoned {callee}
    {~name} wants the recording where {caller} was left waiting {hold_time}
    it ended up with {transferred_to}, not {!transferred_to}
    spoke for {talk_time} with whoever dialled {callee}
    missed call by {caller}
genealogy_places:
  entities:
    born_in: [country, "birth country | native_of", "country where the person was born", "land of birth"]
    died_in: [country, "death country | buried_in", "country where the person died", "where their life ended"]
    served_in: [country, "war service | posted_to", "country where the person did military service", "where they fought"]
    married_in: [country, "wedding country | wed_in", "country where the person married", "where the wedding was"]
  templates: |
    his grave is in {died_in}
    his cradle was in {born_in}
    his regiment was sent to {served_in}
    they exchanged vows in {married_in}
    a child of {born_in} who breathed her last in {died_in}
    met a nurse while stationed in {served_in} and wed her in {married_in}
    birth certificate issued in {born_in}
    I'm researching from {~country}, he fell ill and passed in {died_in}
    saw action in {served_in}, not {!served_in}
    the ceremony was somewhere in {married_in}
    b. {born_in} d. {died_in}
    fought in {served_in}
price_alert:
  entities:
    price_now: [money, "current price | listed_at", "what it costs today", "the present price"]
    alert_price: [money, "notify at | target_price", "price that should trigger an alert", "what the shopper is waiting for"]
    lowest_ever: [money, "historic low | best_price", "cheapest it has ever been", "record low price"]
    item: [product, "product | watch_item", "product being watched", "what the alert is for"]
  templates: |
    ping me when the {item} hits {alert_price}
    it's {price_now} today
    it once got as low as {lowest_ever}
    {price_now} is too much, I'd bite at {alert_price}
    last Black Friday's {lowest_ever} was the record
    {item} {alert_price} let me know
    will it ever see {lowest_ever} again or is {price_now} the new normal
    I've {~money} in vouchers so shout if it falls to {alert_price}
    wake me at {alert_price} rather than {!alert_price}
    they're asking {price_now} for the {item} right now
    never been cheaper than {lowest_ever}
    holding out for {alert_price}
