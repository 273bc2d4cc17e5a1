# Model-written role sets: changes, ranges, preferences and kinds.
# {1}, {2}, {3}: a value in that role; {0}: a value in no role; {x}: another entity.

- roles:
    - names: ["old", "current", "previous", "existing", "original", "former", "replaced", "before", "old_value", "change_from", "outgoing", "prior", "present_choice"]
      descriptions:
        - the one being replaced
        - what the customer has now
        - the old value
        - current choice
        - the option the user is switching away from
        - what was picked originally
        - value before the change
        - the existing one on the account
        - what they had until now
        - the one to be swapped out
        - previous selection
        - the thing the caller is giving up for another
        - what is on record at the moment
        - the outdated entry that needs correcting
        - the variant handed back in an exchange
        - which one they are moving off
        - earlier setting, to be overwritten
        - the one that no longer applies
        - what the shopper first ordered and wants to trade
        - present version
        - the former one
        - what it should be changed from
    - names: ["new", "wanted", "replacement", "desired", "updated", "target", "after", "new_value", "change_to", "requested", "incoming", "substitute", "revised"]
      descriptions:
        - the replacement
        - what the customer wants instead
        - the new value
        - desired choice
        - the option the user is switching to
        - what they would like from now on
        - value after the change
        - the one to put on the account in its place
        - what they will have afterwards
        - the one to be swapped in
        - updated selection
        - the thing the caller asks for as a substitute
        - what the record ought to say
        - the corrected entry
        - the variant sent out in an exchange
        - which one they are moving onto
        - setting that should be applied
        - the one that takes over
        - what the shopper hopes to get in return
        - requested version
        - the future one
        - what it should be changed to
  templates: |
    change my {x} from {1} to {2}
    I'd rather have {2} than {1}
    swap the {1} one for {2}
    can you send {2} in place of {1}
    replace {1} with {2} on order {x}
    {2} instead of {1} please
    instead of {1} could I get {2}
    I'm on {1} and I want {2}
    put me on {2}, I've had enough of {1}
    it says {1} but it should say {2}
    it should be {2}, you still have {1} down
    {1} has been superseded by {2}
    {2} replaces {1} as of {x}
    switching to {2} from {1}
    moving off {1} and onto {2}
    I ordered {1} on {x} and now realise I need {2}
    used to be {1}, it's {2} these days
    it's now {2}, formerly {1}
    out with {1}, in with {2}
    upgrade {1} to {2}
    is a downgrade to {2} possible when I have {1}
    what would trading my {1} for a {2} cost
    could I get {2} in exchange for this {1}
    um so i picked {1} by mistake i meant {2}
    meant to click {2} but my thumb hit {1}
    old {1} new {2}
    new: {2}, previous: {1}
    {1} -> {2}
    use {2} where it now reads {1}
    convert the {1} into {2} for {x}
    my wife signed us up for {1} years ago and honestly {2} would suit us better
    {2} is what I'm after, {1} is what I've got
    {1} isn't working out, let me try {2}
    I'll bring back the {1} and take {2} or {2}
    turn both {1} and {1} into {2}
    give me {2} and take the {1} back
    I asked you to update {1} to {2} and nothing happened
    have you exchanged the {1} for {2} yet
    ditch {1} in favour of {2}
    {2} going forward, no longer {1}
    make it {2}
    change it to {2}
    can I switch over to {2} on {x}
    {2} would be the replacement
    from now on it's {2}
    actually {2} instead
    update the entry for {x} so it reads {2}
    I'm thinking of migrating to {2}
    my new one is {2}
    could it be swapped for {2} or maybe {2}
    {2} is the one to change to
    go for {2} from {x} onwards
    replace it by {2}
    I want to change my {1}
    currently {1}
    I need to switch from {1}
    the {1} needs replacing
    what can I swap {1} for
    right now I have, let me look, {1}
    {1} is what I've been using so far
    can I get something else in place of the {1}
    I'd like to exchange the {1} I got from {x}
    it was {1} originally
    I've been subscribed to {1} since {x} and fancy a change
    {1} is out of date, how do I edit it
    any alternative to my existing {1}
    how much is {0}
    what does {0} mean
    tell me about {0}
    {0}
    my neighbour mentioned {0}
    is {0} popular
    I saw an advert for {0} on {x}
    who makes {0}
    how do you spell {0}
    difference between {0} and {0}
    there's a typo on your page about {0}
    is {0} in the catalogue

- roles:
    - names: ["old_date", "current_slot", "original_time", "booked", "existing_appointment", "move_from", "previous_date", "old_time", "scheduled_for", "initial_date", "slot_to_release"]
      descriptions:
        - when the appointment is currently booked
        - the original date
        - the slot being given up
        - time the client can no longer make
        - the old time
        - day the visit was first planned for
        - the booking that has to be moved
        - when it is in the calendar now
        - date before rescheduling
        - the existing slot
        - the time to move the meeting away from
        - previously agreed day
        - when the patient was supposed to come
        - the session that gets postponed or brought forward
        - current appointment time
        - slot to free up
        - what the confirmation says at present
        - the date that no longer suits
        - initially scheduled time
        - when it would have taken place without the change
    - names: ["new_date", "new_slot", "requested_time", "rescheduled_to", "preferred_time", "move_to", "updated_date", "new_time", "proposed", "alternative_date", "rebook_for"]
      descriptions:
        - when the appointment should be moved to
        - the new date
        - the slot being asked for
        - time the client can come instead
        - the new time
        - day the visit is rearranged for
        - the replacement booking
        - when it should go in the calendar
        - date after rescheduling
        - the proposed slot
        - the time to shift the meeting to
        - preferred alternative day
        - when the patient would rather come
        - when the postponed session will be held
        - requested appointment time
        - slot to take in its place
        - what the updated confirmation should say
        - the date that suits better
        - revised time
        - when it will take place once changed
  templates: |
    move my {1} appointment to {2}
    reschedule from {1} to {2}
    can I come {2} rather than {1}
    I can't make {1}, is {2} free
    {2} would be easier than {1}
    push {1} back to {2}
    bring the {1} session forward to {2}
    I'm down for {1} with {x} but need {2}
    any chance of {2}? I'm booked for {1} at the moment
    postpone the visit on {1} until {2}
    {1} is off, let's say {2}
    we said {1}, could we do {2}
    let's meet {2} and not {1} as planned
    the engineer was due {1} but nobody's home till {2}
    shift to {2} the lesson I have on {1}
    my check-up is set for {1}, make it {2}
    hi yeah its {x} im meant to be in {1} but my car died so {2} maybe
    rebook me for {2} and release {1}
    swap {1} for {2} or {2}
    combine my {1} and {1} slots into one on {2}
    {2} works, {1} doesn't any more
    was {1}, now {2}
    now {2} (originally {1})
    please confirm that {1} got moved to {2}
    I'm rearranging {x} for {2}, it had been {1}
    something's come up {1} so how about {2}
    is {x} available {2} in place of our usual {1}
    delay the {1} delivery to {2}
    the letter says {1}, however I can only manage {2}
    could {2} replace {1}
    put off {1} till {2}
    if {2} opens up I'd happily give up {1}
    {1} clashes with work, {2} doesn't
    have them come {2}, I'll be away {1} when they're expected
    change the booking for {1} to one for {2}
    from {2} on I'm free, so move the {1} one there
    move it to {2}
    can we do {2} instead
    reschedule {x} for {2}
    {2} would suit me better
    push it out to {2} please
    how about {2} then
    I'd like it earlier, ideally {2}
    rebooking for {2} if possible
    is there room {2} or {2} for me to move into
    the new time should be {2}
    can it wait until {2}
    postponing to {2}
    sorry to mess you about but could it possibly be, say, {2}
    I need to move {1}
    my {1} appointment has to change
    can't do {1} after all
    I was scheduled to see {x} on {1}
    {1} no longer works
    reschedule the one at {1}
    it's currently in the diary for {1}
    I have a slot {1}, is there anything later
    the fitting I booked for {1} needs rearranging
    i wont get there by {1} like we agreed
    find me a different time from {1}
    {1} was the original date
    postpone {1}'s meeting with {x}
    are you open {0}
    the pain started {0}
    I paid the invoice {0}
    {0}
    is {0} a public holiday
    I was born on {0}
    your email arrived {0}
    does the car park shut at {0}
    I've been a client since {0}
    I phoned {0} and spoke to {x}
    my insurance renews {0}

- roles:
    - names: ["min", "minimum", "lower_bound", "at_least", "floor", "low", "range_start", "min_price", "min_size", "min_age", "lower_limit", "smallest"]
      descriptions:
        - the minimum
        - lowest acceptable value
        - lower end of the range
        - the least the user will accept
        - results must be at or above this
        - bottom limit
        - the figure they don't want to go under
        - smallest amount allowed
        - where the range starts
        - lower bound for the search
        - anything less than this is filtered out
        - the floor
        - value that has to be reached or exceeded
        - low end of what the customer is considering
        - at least this much
        - minimum price, size or age
        - the number matches should be greater than
        - cut-off on the low side
        - how low it may go
        - the smaller of the two limits
    - names: ["max", "maximum", "upper_bound", "at_most", "ceiling", "high", "range_end", "max_price", "max_size", "max_age", "upper_limit", "cap"]
      descriptions:
        - the maximum
        - highest acceptable value
        - upper end of the range
        - the most the user will accept
        - results must be at or below this
        - top limit
        - the figure they don't want to go over
        - largest amount allowed
        - where the range ends
        - upper bound for the search
        - anything more than this is filtered out
        - the ceiling
        - value that must not be exceeded
        - high end of what the customer is considering
        - at most this much
        - maximum price, size or age
        - the number matches should be less than
        - cut-off on the high side
        - how high it may go
        - the larger of the two limits
  templates: |
    between {1} and {2}
    anything from {1} to {2} in {x}
    {1} - {2}
    under {2} but over {1}
    at least {1} and at most {2}
    no more than {2}, no less than {1}
    {2} tops, {1} at the very least
    min {1} max {2}
    maximum {2}, minimum {1}
    above {1} yet below {2}
    I'd go as high as {2} and as low as {1}
    starting at {1} and going up to {2}
    nothing under {1} or over {2}
    skip whatever is above {2} or beneath {1}
    somewhere in the {1} to {2} bracket
    bigger than {1}, smaller than {2}
    younger than {2} but older than {1}
    cap it at {2} with a floor of {1}
    oh i dunno {1} maybe up to like {2}
    {1} through {2} for {x}
    from {2} down to {1}
    {2} is my ceiling and I'd start looking around {1}
    show {x} ranging {1} to {2}
    at least {1}
    {1} or more
    {1} and up
    over {1} please
    nothing cheaper than {1}
    it mustn't be smaller than {1}
    upwards of {1}
    {1} minimum for the {x}
    I won't go below {1}
    only ones exceeding {1}
    {1} plus
    hide everything under {1}
    aged {1} or older
    from {1} upward
    the lowest I'd consider is, hmm, {1}
    anything less than {1} is useless to me
    needs to reach {1}
    more than {1} if you have it in {x}
    {1} is the bare minimum
    no fewer than {1}
    north of {1}
    under {2}
    {2} or less
    up to {2}
    not over {2}
    my budget for {x} is {2}
    {2} max
    cheaper than {2}
    it can't be larger than {2}
    I could stretch to {2}
    keep it within {2}
    hide everything above {2}
    {2} and younger
    without exceeding {2}
    anything more than {2} is out of the question
    the most I can manage with the way things are is {2}
    {2} at the outside
    less than {2} for {x}
    limited to {2}
    {2} is as far as I'll go
    no older than {2}
    I can't afford to go beyond {2}
    exactly {0}
    I paid {0} last time
    the label says {0}
    why is this one {0}
    {0}
    my brother's is {0}
    is {0} a typo
    order {x} came to {0}
    the average is {0} apparently
    it measured {0} on {x}
    I'll take the one listed at {0}
    it has to be precisely {0}

- roles:
    - names: ["wanted", "include", "with", "liked", "preferred", "must_have", "desired", "likes", "required", "included", "favourite", "positive"]
      descriptions:
        - what the user wants
        - something to include
        - a thing the customer likes
        - must be present
        - the preferred option
        - what it should come with
        - feature they are asking for
        - what results ought to have
        - something the person enjoys
        - desired ingredient or attribute
        - an option they are in favour of
        - what to look for
        - a requirement
        - the kind they would be happy to get
        - included item
        - what the shopper is keen on
        - things to keep in the results
        - a positive preference
        - one they say yes to
        - what should be in it
    - names: ["unwanted", "exclude", "without", "disliked", "avoid", "must_not_have", "rejected", "dislikes", "forbidden", "excluded", "omit", "negative"]
      descriptions:
        - what the user does not want
        - something to exclude
        - a thing the customer dislikes
        - must be absent
        - the option to avoid
        - what it should come without
        - feature they are ruling out
        - what results must not have
        - something the person can't stand
        - unwanted ingredient or attribute
        - an option they object to
        - what to steer clear of
        - a deal-breaker
        - the kind they would refuse
        - excluded item
        - what the shopper is put off by
        - things to filter out of the results
        - a negative preference
        - one they say no to
        - what should be left out
  templates: |
    with {1} and without {2}
    no {2}, lots of {1}
    I love {1} but hate {2}
    {2} is awful, {1} is great
    include {1}, exclude {2}
    anything but {2}, ideally {1}
    {1} yes {2} no
    not {2}, {1}
    {1}, not {2}
    I prefer {1} to {2}
    hold the {2} and go heavy on the {1}
    {x} likes {1} and {1} but won't touch {2}
    avoiding {2} and {2}, looking for {1}
    must have {1}, mustn't have {2}
    I don't mind {1}, it's {2} I can't bear
    something {2} free that has {1}
    keen on {1}, less so on {2}
    {1} is essential and {2} is a deal-breaker
    erm skip the {2} ones just show me {1}
    I'd take {1} over {2} any day
    never liked {2}, always adored {1}
    got a {x} featuring {1} minus the {2}
    as long as there's {1} and zero {2} I'm happy
    {2} puts me off whereas {1} really appeals
    I want {1}
    with {1} please
    it has to have {1}
    {1} is a must
    big fan of {1}
    only {1}
    I can't do without {1}
    don't forget the {1}
    nothing but {1} for {x}
    wouldn't say no to {1}
    preferably {1} or {1}
    {1} would be lovely
    my kids really enjoy anything involving {1}
    make sure {1} is included
    no point showing me ones that lack {1}
    i'm into {1}
    can't get enough of {1}
    something containing {1} by {x}
    without {2}
    no {2}
    I don't want {2}
    anything except {2}
    neither {2} nor {2}
    I'm allergic to {2}
    {2} is not for me
    leave out the {2} for {x}
    sick of {2}
    stay away from {2}
    I'd like it not to come with {2}
    {2}? no thanks
    what have you got other than {2}
    I want nothing to do with {2}
    I could do without {2}
    not a fan of {2} to be honest
    please, whatever you do, don't pick one that has {2}
    {2} disagrees with me
    ruling out {2} and {2}
    {x} detests {2}
    I used to like {2} but not any more
    what is {0}
    where does {0} come from
    {0}
    is {0} the same as {0}
    how do you pronounce {0}
    I read an article on {0}
    who supplies your {0}
    my cousin works with {0}
    why did {0} get renamed in {x}
    explain {0}
    is {0} one word or two

- roles:
    - names: ["add", "to_add", "added", "addition", "insert", "put_in", "extra", "append", "attach", "item_to_add", "enable", "adding"]
      descriptions:
        - the item to add
        - what should be put on the list
        - something being added
        - an extra the user wants included from now on
        - what goes into the basket
        - entry to insert
        - the addition
        - thing to attach to the account
        - what the customer is tacking on
        - one that isn't there yet and should be
        - option to switch on
        - item that joins the order
        - what to put in
        - something to append
        - the member or item being brought in
        - what the user asks to have as well
        - element to be entered
        - what the collection gains
        - the add-on being taken up
        - which one to start including
    - names: ["remove", "to_remove", "removed", "removal", "delete", "take_out", "drop", "discard", "detach", "item_to_remove", "disable", "removing"]
      descriptions:
        - the item to remove
        - what should be taken off the list
        - something being deleted
        - a thing the user no longer wants included
        - what comes out of the basket
        - entry to erase
        - the removal
        - thing to detach from the account
        - what the customer is dropping
        - one that is there now and shouldn't be
        - option to switch off
        - item that leaves the order
        - what to take out
        - something to strike off
        - the member or item being thrown out
        - what the user asks to be rid of
        - element to be cleared
        - what the collection loses
        - the add-on being cancelled
        - which one to stop including
  templates: |
    add {1} and remove {2}
    delete {2}, then add {1}
    take {2} off and put {1} on
    put {1} in and {2} out
    drop {2} from {x} and include {1}
    plus {1}, minus {2}
    lose the {2}, throw in {1}
    {1} goes on the list, {2} comes off
    {2} can go, but I need {1} as well
    adding {1} and {1}, removing {2}
    scrap {2} and {2} and stick {1} in there
    enable {1} and disable {2}
    turn {2} off and {1} on
    I forgot {1}, oh and I don't need the {2} any more
    cross out {2}, write down {1}
    I'd like {1} added and {2} deleted
    have you removed {2} and inserted {1} yet
    ok so get rid of uh {2} and then chuck in {1}
    make room for {1} by dropping {2}
    cancel {2} and sign me up for {1}
    attach {1} to {x}, detach {2}
    {1} is missing and {2} shouldn't be there
    keep {0}, remove {2}, add {1}
    leave {0} as it is and add {1}
    take out {2} but don't touch {0}
    add {1}
    put {1} on my {x} list
    also {1}
    {1} too please
    can you pop {1} in the basket
    tack on {1}
    I'd like to include {1} from {x}
    {1} needs adding
    append {1}, {1} and {1}
    one more thing, {1}
    add to the order for {x} some {1}
    could {1} be put in as well
    top it up with {1}
    activate {1}
    while you're at it squeeze in {1}
    there's no {1} on there yet, fix that
    bring {1} into the group
    {1} from the offers page, add that
    insert {1} after {0}
    remove {2}
    take {2} out of my {x}
    {2} off please
    I no longer need {2}
    strike {2}
    get {2} off there
    {2} should be deleted
    erase {2} and {2}
    I added {2} by accident, undo it
    forget about the {2}
    remove from the order for {x} the {2}
    why is {2} still there, I asked for it to go
    deactivate {2}
    kick {2} out
    we already have plenty at home so bin the {2}
    clearing {2} would be good
    put {2} back on the shelf
    unsubscribe me from {2}
    is {0} on the list
    how much is the {0}
    {0}
    what does {0} do
    where can I find {0}
    show details for {0}
    how many {0} are in {x}
    is {0} any good
    when does {0} arrive
    who chose {0}
    read me the note about {0}

- roles:
    - names: ["buy", "to_buy", "purchase", "bought", "acquire", "buying", "receive", "get", "buy_asset", "invest_in", "purchased_item"]
      descriptions:
        - what the user wants to buy
        - the thing being purchased
        - asset to acquire
        - what the customer receives in the trade
        - the one they are paying for
        - item bought
        - what they want to invest in
        - the buy side of the order
        - what the client will own afterwards
        - holding to increase
        - the one to get
        - what they are shopping for
        - product the caller would like to obtain
        - what the money is spent on
        - the purchase
        - what is coming into their possession
        - the one they are bidding on
        - goods we sell to the customer
        - position to build up
        - which one to pick up
    - names: ["sell", "to_sell", "sale", "sold", "dispose", "selling", "give", "offload", "sell_asset", "divest", "sold_item"]
      descriptions:
        - what the user wants to sell
        - the thing being sold
        - asset to dispose of
        - what the customer hands over in the trade
        - the one they want money for
        - item sold
        - what they want to cash out of
        - the sell side of the order
        - what the client owns and is parting with
        - holding to reduce
        - the one to offload
        - what they are putting on the market
        - product the caller is offering
        - what the proceeds come from
        - the sale
        - what is leaving their possession
        - the one they seek a buyer for
        - goods we buy from the customer
        - position to wind down
        - which one to let go
  templates: |
    buy {1} and sell {2}
    sell {2}, buy {1}
    sell {x} of {2} to pay for {1}
    I want {1} and can offer {2}
    trade my {2} for {1}
    get me {1} with the proceeds from {2}
    dump {2} and load up on {1}
    buying {1}, selling {2}
    out of {2} and into {1}
    purchase {1} once the {2} has sold
    can I put my {2} towards a {1}
    {2} for sale, {1} wanted
    {1} is a buy for me and {2} a sell
    liquidate {2} and {2}, then invest in {1}
    I'd pick up {1} if someone took the {2} off my hands
    so i got this {2} i wanna flog and im eyeing a {1}
    fund the {1} order by cashing in {2}
    part exchange {2} against {1}
    did my sale of {2} and purchase of {1} go through
    I bought {1} on {x} after I sold {2}
    acquire {1} or {1}, divest {2}
    pay for {1} using my {2}
    hold {0}, sell {2}
    buy {1} and leave {0} alone
    buy {1}
    I'd like to purchase {x} {1}
    I'm in the market for {1}
    can you sell me {1}
    put {x} into {1}
    {1} is what I'm buying
    looking to get hold of {1}
    place a bid on {1}
    snap up {1} and {1}
    how do I invest in {1}
    I'll take {x} of the {1}
    shopping around for {1}
    have you got {1} for sale, I'd pay cash
    I've saved for ages and can finally afford the {1}
    {1}, buy, {x}
    increase my stake in {1}
    I want to buy from {x} a used {1}
    order {1} for me
    was the {1} purchased
    sell {2}
    I'm selling my {2}
    would you buy my {2}
    what will you give me for {2}
    offload {x} of {2}
    list my {2} at {x}
    {2} has to go, best offer
    find a buyer for {2}
    cash out {2} and {2}
    put the {2} up for auction
    I inherited a {2} and would rather have the money
    time to part with the {2}
    {2}, sell, all of it
    reduce my holding in {2}
    has my {2} been sold to {x}
    I bought {2} years ago and now want out
    take profits on {2}
    anyone want to purchase a {2} from me
    how is {0} doing
    news about {0}
    {0}
    chart {0} since {x}
    what exactly is {0}
    compare {0} with {0}
    add {0} to my watchlist
    who founded {0}
    is {0} insured
    history of {0}
    why is everyone talking about {0}

- roles:
    - names: ["adults", "grown_ups"]
      descriptions:
        - number of adults
        - how many grown-ups are coming
        - full-price visitors aged 18 or over
    - names: ["children", "kids"]
      descriptions:
        - number of children
        - how many kids are coming
        - visitors under 18
  templates: |
    {1} adults and {2} children
    {2} kids, {1} grown-ups
    adult passes: {1}
    we're bringing {2} little ones on {x}
    child x {2}, adult x {1}
    {2} toddlers with their {1} parents
    the youngsters number {2}
    just {1} of us, all over eighteen
    is gate {0} open

- roles:
    - names: ["billing", "invoice_address"]
      descriptions:
        - address the bill goes to
        - where the card is registered
        - address printed on the invoice
    - names: ["delivery", "shipping"]
      descriptions:
        - where the parcel should go
        - shipping address
        - place the goods are dropped off
  templates: |
    bill {1} and ship to {2}
    deliver to {2}, invoice to {1}
    {1} is for billing
    my card's registered at {1}
    have it dropped at {2} on {x}
    {2} is where the box should arrive
    statements go to {1} but the parcel goes to {2}
    shipped to {2} please
    is your shop still at {0}

- roles:
    - names: ["home", "landline"]
      descriptions:
        - home phone number
        - the landline at their house
        - residential number
    - names: ["work", "office"]
      descriptions:
        - work phone number
        - number at the office
        - business line
    - names: ["mobile", "cell"]
      descriptions:
        - mobile number
        - their cell phone
        - number that takes texts
  templates: |
    home {1}, work {2}, mobile {3}
    my cell is {3} and the landline {1}
    {2} is my desk
    text me on {3}
    ring the house on {1} after {x}
    {2} at the office or {3} on my mobile
    business hours use {2}
    {1} is our home line
    I had a missed call from {0}

- roles:
    - names: ["width", "wide"]
      descriptions:
        - how wide it is
        - measurement from side to side
        - the width
    - names: ["height", "tall"]
      descriptions:
        - how tall it is
        - measurement from top to bottom
        - the height
    - names: ["depth", "deep"]
      descriptions:
        - how deep it is
        - measurement from front to back
        - the depth
  templates: |
    {1} wide, {2} high, {3} deep
    height {2} width {1}
    a depth of {3} and {1} across
    it stands {2}
    {3} front to back
    the {x} one, {2} tall
    w {1} d {3} h {2}
    sticks out {3} from the wall
    what's {0} in inches

- roles:
    - names: ["first_name", "given_name"]
      descriptions:
        - the person's first name
        - given name
        - what friends call them
    - names: ["last_name", "surname"]
      descriptions:
        - the person's last name
        - family name
        - their surname
  templates: |
    first name {1}, last name {2}
    surname {2}, forename {1}
    {2} is the family name
    I'm {1} {2}
    it's under Mrs {2}
    my given name is spelled {1}
    {1} is my first, {2} my last
    christened {1} in {x}
    is {0} the name of your product

- roles:
    - names: ["bedrooms", "beds"]
      descriptions:
        - number of bedrooms
        - how many rooms to sleep in
        - bedroom count of the home
    - names: ["bathrooms", "baths"]
      descriptions:
        - number of bathrooms
        - how many rooms with a bath or shower
        - bathroom count of the home
  templates: |
    {1} bed {2} bath
    {2} bathrooms and {1} bedrooms in {x}
    bedrooms: {1}
    at least {2} shower rooms
    a {1}-bedroom flat
    baths {2}, beds {1}
    we need {1} rooms for sleeping
    with {2} en suites
    it's on floor {0}

- roles:
    - names: ["front", "front_axle"]
      descriptions:
        - value for the front wheels
        - what goes at the front
        - the forward end's setting
    - names: ["rear", "back"]
      descriptions:
        - value for the rear wheels
        - what goes at the back
        - the tail end's setting
  templates: |
    {1} front {2} rear
    back ones at {2}, fronts at {1}
    the rears read {2}
    {1} up front
    put {2} on the back of the {x}
    front axle should be {1}
    {2} behind and {1} ahead
    rear tyres, I think, were {2}
    do you stock {0}

- roles:
    - names: ["morning_dose", "am"]
      descriptions:
        - dose taken in the morning
        - how much on waking
        - the breakfast dose
    - names: ["evening_dose", "pm"]
      descriptions:
        - dose taken in the evening
        - how much at night
        - the bedtime dose
  templates: |
    {1} in the morning and {2} at night
    evenings {2}, mornings {1}
    I take {2} of {x} before bed
    with breakfast it's {1}
    {1} am {2} pm
    nightly {2}
    when I wake up I have {1}
    {2} after supper, {1} first thing
    the box holds {0}

- roles:
    - names: ["issue_date", "issued"]
      descriptions:
        - when the document was issued
        - date it was granted
        - start of validity
    - names: ["expiry_date", "expires"]
      descriptions:
        - when the document expires
        - date it runs out
        - end of validity
  templates: |
    issued {1}, expires {2}
    it runs out {2}
    valid until {2}, granted {1}
    {1} is the date of issue
    my {x} expired on {2}
    they gave it to me on {1}
    exp {2} iss {1}
    lapsing {2}
    I lost it on {0}

- roles:
    - names: ["deposit", "down_payment"]
      descriptions:
        - amount paid up front
        - the deposit
        - initial lump sum
    - names: ["monthly_payment", "instalment"]
      descriptions:
        - amount paid each month
        - the regular instalment
        - recurring repayment
  templates: |
    {1} down and {2} a month
    {2} monthly with a deposit of {1}
    I can put {1} up front
    instalments of {2} over {x}
    depositing {1}
    each month I could manage {2}
    {1} on signing then {2} pcm
    repayments near {2}
    the car is worth {0}

- roles:
    - names: ["to", "recipient"]
      descriptions:
        - main recipient
        - who the email is addressed to
        - the addressee
    - names: ["cc", "copied"]
      descriptions:
        - who gets a copy
        - person in cc
        - someone kept in the loop
    - names: ["bcc", "blind_copy"]
      descriptions:
        - who gets a hidden copy
        - person in bcc
        - recipient the others can't see
  templates: |
    email {1} and cc {2}
    copy {2} in on the note to {1}
    bcc {3}
    to {1}, copying {2} and {2}
    {3} should be blind copied
    write to {1} about {x} and secretly include {3}
    keep {2} in the loop
    {1} is the addressee
    any mail from {0}

- roles:
    - names: ["gross", "before_tax"]
      descriptions:
        - pay before deductions
        - gross amount
        - pre-tax earnings
    - names: ["net", "take_home"]
      descriptions:
        - pay after deductions
        - net amount
        - what reaches the bank
  templates: |
    {1} gross, {2} net
    I take home {2} out of {1}
    before tax it's {1}
    netting {2} since {x}
    {2} after deductions
    grossed {1}
    I clear {2} on a pre-tax {1}
    after everything's taken off I'm left with {2}
    my rent is {0}

- roles:
    - names: ["systolic", "top_number"]
      descriptions:
        - systolic pressure
        - the upper blood pressure figure
        - top number of the reading
    - names: ["diastolic", "bottom_number"]
      descriptions:
        - diastolic pressure
        - the lower blood pressure figure
        - bottom number of the reading
  templates: |
    {1} over {2}
    diastolic {2}, systolic {1}
    the top one was {1}
    {2} on the bottom at {x}
    sys {1} dia {2}
    lower figure {2}
    {1} for the upper
    my diastolic keeps hitting {2}
    pulse is {0}

- roles:
    - names: ["left", "left_side"]
      descriptions:
        - value for the left side
        - the left eye or ear
        - left-hand measurement
    - names: ["right", "right_side"]
      descriptions:
        - value for the right side
        - the right eye or ear
        - right-hand measurement
  templates: |
    left {1} right {2}
    {2} in the right eye, {1} in the left
    my left is {1}
    R {2} L {1}
    right, so the left one is {1}
    {2} on the right since {x}
    the right-hand lens needs {2}
    {1} for the left ear
    do you go up to {0}

- roles:
    - names: ["interior", "inside"]
      descriptions:
        - colour of the interior
        - finish used inside
        - what the cabin looks like
    - names: ["exterior", "outside"]
      descriptions:
        - colour of the exterior
        - finish used outside
        - the outer paint
  templates: |
    {2} outside, {1} inside
    interior in {1} with {2} bodywork
    {1} seats
    the {x} painted {2}
    externally {2}
    {1} on the inner side
    {2} exterior
    the cabin should be {1} and the shell {2}
    is {0} in fashion

- roles:
    - names: ["background", "backdrop"]
      descriptions:
        - background colour
        - the shade behind the content
        - fill of the page
    - names: ["text", "lettering"]
      descriptions:
        - text colour
        - shade of the letters
        - what the font is printed in
  templates: |
    {2} text on {1}
    {1} background with {2} letters
    make the font {2}
    {1} behind it
    write {x} in {2}
    backdrop {1}, wording {2}
    fill the page with {1}
    the writing ought to be {2}
    what's the hex code for {0}

- roles:
    - names: ["landlord", "owner"]
      descriptions:
        - who owns the property
        - the landlord
        - person letting the flat
    - names: ["tenant", "renter"]
      descriptions:
        - who rents the property
        - the tenant
        - person living in the flat
  templates: |
    landlord {1}, tenant {2}
    {2} rents from {1}
    {1} is letting it to {2}
    owned by {1}
    {2} has been renting since {x}
    the occupant is {2}
    {1}, my landlady
    lessee {2} and lessor {1}
    {0} fixed the boiler

- roles:
    - names: ["doctor", "physician"]
      descriptions:
        - the treating doctor
        - which clinician is seen
        - name of the physician
    - names: ["patient", "treated_person"]
      descriptions:
        - the patient
        - who needs treatment
        - person the visit is for
  templates: |
    Dr {1} is seeing {2}
    patient {2}, doctor {1}
    {2} is unwell
    {1} is our GP
    {2} was treated by {1} on {x}
    the consultant, {1}
    a check-up for {2}
    {1} prescribed it
    {0} at reception told me

- roles:
    - names: ["teacher", "tutor"]
      descriptions:
        - who teaches the class
        - the instructor
        - name of the tutor
    - names: ["student", "pupil"]
      descriptions:
        - who takes the class
        - the learner
        - name of the pupil
  templates: |
    {1} teaches {2}
    {2} studies under {1}
    taught by {1}
    enrol {2} in {x}
    pupil {2}, instructor {1}
    {2} is learning fast
    is {1} tutoring this term
    {2} gets coached by {1}
    the caretaker is {0}

- roles:
    - names: ["lender", "creditor"]
      descriptions:
        - who lends the money
        - party that is owed
        - the creditor
    - names: ["borrower", "debtor"]
      descriptions:
        - who borrows the money
        - party that owes
        - the debtor
  templates: |
    {1} lent {x} to {2}
    {2} borrowed from {1}
    {2} owes {1}
    the loan came from {1}
    {2} is in debt
    lender is {1}
    {1} is owed {x} by {2}
    {2} will be borrowing
    {0} witnessed the signature

- roles:
    - names: ["assignee", "assigned_to"]
      descriptions:
        - who works on the ticket
        - person it is assigned to
        - the one responsible for the fix
    - names: ["reporter", "raised_by"]
      descriptions:
        - who reported the issue
        - person who opened the ticket
        - the one who noticed the problem
  templates: |
    assign {x} to {1}
    reported by {2}, handled by {1}
    {2} raised it
    {1} is working on it
    give {1} the bug that {2} filed
    tickets opened by {2}
    {1} should take this
    reporter {2} assignee {1}
    is {0} on holiday

- roles:
    - names: ["author", "writer"]
      descriptions:
        - who wrote the document
        - its author
        - person who drafted it
    - names: ["approver", "reviewer"]
      descriptions:
        - who signs it off
        - its reviewer
        - person who must approve it
  templates: |
    written by {1}, approved by {2}
    {2} is reviewing {1}'s draft
    {1} drafted {x}
    needs sign-off from {2}
    ask {2} or {2} to check it
    {1} authored that
    approval: {2}
    {2} okayed what {1} wrote
    print a copy for {0}

- roles:
    - names: ["price", "item_cost"]
      descriptions:
        - price of the goods
        - what the item itself costs
        - the asking price
    - names: ["postage", "shipping_fee"]
      descriptions:
        - cost of shipping
        - the delivery charge
        - what is paid for postage
  templates: |
    {1} plus {2} postage
    shipping was {2} on a {1} item
    priced at {1}
    {2} for delivery to {x}
    the courier charged {2}
    asking {1}
    p&p {2}, price {1}
    it sells for {1}
    my balance is {0}

- roles:
    - names: ["parts", "materials"]
      descriptions:
        - cost of parts
        - what the materials come to
        - charge for components
    - names: ["labour", "work_cost"]
      descriptions:
        - cost of labour
        - what the work comes to
        - charge for the mechanic's time
  templates: |
    {1} parts and {2} labour
    labour {2}, materials {1}
    the spares were {1}
    {2} for fitting
    he wants {2} for {x} of work
    components came to {1}
    {2} for his time on top of {1} in supplies
    workmanship billed at {2}
    I have a voucher for {0}

- roles:
    - names: ["premium", "policy_price"]
      descriptions:
        - regular price of the policy
        - the insurance premium
        - what is paid to stay insured
    - names: ["excess", "deductible"]
      descriptions:
        - what the insured pays on a claim
        - the deductible
        - policy excess
    - names: ["coverage", "sum_insured"]
      descriptions:
        - the most the policy pays out
        - amount of cover
        - sum insured
  templates: |
    {1} premium with a {2} excess
    cover of {3}, deductible {2}
    insured for {3}
    premiums went up to {1} in {x}
    I pay the first {2} of any claim
    {3} coverage for {1} a year
    {2} deductible
    it pays out {3}
    the repair was {0}

- roles:
    - names: ["check_in", "arrival"]
      descriptions:
        - day the guest arrives
        - check-in date
        - first day of the stay
    - names: ["check_out", "departure"]
      descriptions:
        - day the guest leaves
        - check-out date
        - last day of the stay
  templates: |
    checking in {1} and out {2}
    we leave the cabin {2}, arriving {1}
    arrival {1}
    {2} is checkout
    we'll turn up {1} with {x}
    vacating the room on {2}
    staying until {2}
    {1} is when we get the keys
    I wrote to you {0}

- roles:
    - names: ["opening", "opens_at"]
      descriptions:
        - when the shop opens
        - opening time
        - start of trading
    - names: ["closing", "closes_at"]
      descriptions:
        - when the shop closes
        - closing time
        - end of trading
  templates: |
    open {1} close {2}
    we shut at {2} on {x}
    doors open at {1}
    {2} closing, {1} opening
    locking up at {2}
    we start serving customers {1}
    closed from {2}, reopening {1}
    {1} is when we unlock
    the cleaner rang at {0}

- roles:
    - names: ["pickup", "collection"]
      descriptions:
        - when it is collected
        - pickup time
        - when the customer takes the equipment
    - names: ["return", "drop_off"]
      descriptions:
        - when it is brought back
        - return time
        - when the customer hands the equipment in
  templates: |
    pick up {1}, return {2}
    back by {2} if I collect {1}
    I'll fetch the {x} at {1}
    returning it {2}
    {1} collection
    dropping it off {2}
    {2} for the hand-back
    picking it up around {1}
    I saw the offer {0}

- roles:
    - names: ["prep_time", "preparation"]
      descriptions:
        - time spent preparing
        - how long the chopping and mixing take
        - prep duration
    - names: ["cook_time", "cooking"]
      descriptions:
        - time spent cooking
        - how long it is on the heat
        - oven duration
  templates: |
    {1} prep, {2} cooking
    bake for {2}
    takes {1} to prepare
    cook {2} after {1} of chopping
    simmer the {x} for {2}
    preparation is {1}
    {2} in the oven
    getting things ready took {1}
    it keeps for {0}

- roles:
    - names: ["sets", "rounds"]
      descriptions:
        - number of sets
        - how many rounds of the exercise
        - set count
    - names: ["reps", "repetitions"]
      descriptions:
        - number of repetitions
        - how many times the move is repeated in a set
        - rep count
  templates: |
    {1} sets of {2}
    {2} reps for {1} sets
    repetitions {2}
    did {1} rounds of {x}
    repeat it {2} times each set
    sets: {1}
    {2} per round, {1} rounds
    managed {2} reps
    locker {0} is stuck

- roles:
    - names: ["home_team", "hosts"]
      descriptions:
        - the side playing at home
        - host team
        - club whose ground is used
    - names: ["away_team", "visitors"]
      descriptions:
        - the side playing away
        - visiting team
        - club that travels
  templates: |
    {1} host {2}
    {2} away at {1}
    {1} are at home on {x}
    the visitors are {2}
    {2} travel to {1}
    hosted by {1}
    {1} welcome {2}
    {2} on the road
    who coaches {0}

- roles:
    - names: ["winner", "victor"]
      descriptions:
        - who won
        - the winning side
        - player who took the match
    - names: ["loser", "defeated"]
      descriptions:
        - who lost
        - the losing side
        - player who was beaten
  templates: |
    {1} beat {2}
    {2} lost to {1}
    {1} won on {x}
    {2} was defeated by {1}
    victory for {1}
    {2} got knocked out
    a loss for {2} and a win for {1}
    {1} came out on top
    {0} refereed

- roles:
    - names: ["plaintiff", "claimant"]
      descriptions:
        - who brings the case
        - the party suing
        - the claimant
    - names: ["defendant", "respondent"]
      descriptions:
        - who the case is against
        - the party being sued
        - the accused
  templates: |
    {1} is suing {2}
    {2} was sued by {1}
    claimant {1}
    a claim against {2}
    {1} filed the suit on {x}
    {2} is defending
    respondent {2}, plaintiff {1}
    {2} stands accused
    the judge is {0}

- roles:
    - names: ["birthplace", "born_in"]
      descriptions:
        - where the person was born
        - place of birth
        - their native town
    - names: ["residence", "lives_in"]
      descriptions:
        - where the person lives
        - place of residence
        - their present home town
  templates: |
    born in {1}, living in {2}
    I live in {2} but I'm a native of {1}
    birthplace {1}
    resident in {2} since {x}
    {2} is home now
    {1} is on my birth certificate
    residing at {2}
    {1} born and bred
    is there an office in {0}

- roles:
    - names: ["native_language", "mother_tongue"]
      descriptions:
        - language they grew up with
        - their first language
        - mother tongue
    - names: ["learning", "studied_language"]
      descriptions:
        - language they are learning
        - the one being studied
        - language they want lessons in
  templates: |
    native {1} speaker learning {2}
    I study {2}, my mother tongue is {1}
    {2} lessons on {x}
    grew up speaking {1}
    teach me {2}
    {1} is my first language
    practising {2} and {2}
    raised in {1}, beginner at {2}
    how many people speak {0}

- roles:
    - names: ["major", "main_subject"]
      descriptions:
        - the student's major
        - main field of study
        - principal subject
    - names: ["minor", "second_subject"]
      descriptions:
        - the student's minor
        - secondary field of study
        - subsidiary subject
  templates: |
    majoring in {1} with a minor in {2}
    {2} minor, {1} major
    mainly {1}
    {2} on the side
    I minored in {2} at {x}
    my degree is in {1}
    {2} as a subsidiary
    {1} is my principal subject
    where is the {0} building

- roles:
    - names: ["download", "downstream"]
      descriptions:
        - download speed
        - how fast data comes in
        - downstream rate
    - names: ["upload", "upstream"]
      descriptions:
        - upload speed
        - how fast data goes out
        - upstream rate
  templates: |
    {1} down {2} up
    uploads at {2}, downloads at {1}
    downloading gives {1}
    only {2} upstream on {x}
    sending files runs at {2}
    {1} download
    upload is stuck around {2}
    incoming {1}, outgoing {2}
    is {0} fast

- roles:
    - names: ["memory", "ram"]
      descriptions:
        - amount of RAM
        - working memory
        - how much memory the machine has
    - names: ["storage", "disk"]
      descriptions:
        - amount of disk space
        - drive capacity
        - how much room there is for files
  templates: |
    {1} RAM and {2} SSD
    storage {2}, memory {1}
    a {2} drive
    {x} with {1} of memory
    it should store {2}
    {2} disk, {1} DDR5
    bump the ram to {1}
    {2} of space for photos
    the update is {0}

- roles:
    - names: ["day_reading", "peak"]
      descriptions:
        - the daytime meter reading
        - peak register
        - units used by day
    - names: ["night_reading", "off_peak"]
      descriptions:
        - the night meter reading
        - off-peak register
        - units used overnight
  templates: |
    day {1} night {2}
    {2} off-peak and {1} peak
    overnight shows {2}
    {1} for daytime
    on {x} the night dial said {2}
    peak register, hang on, {1}
    {2} is the nighttime one
    daily rate reading {1}
    my account is {0}

- roles:
    - names: ["gas", "gas_bill"]
      descriptions:
        - the figure for gas
        - gas usage or cost
        - what the gas meter shows
    - names: ["electricity", "power"]
      descriptions:
        - the figure for electricity
        - power usage or cost
        - what the electric meter shows
    - names: ["water", "water_bill"]
      descriptions:
        - the figure for water
        - water usage or cost
        - what the water meter shows
  templates: |
    gas {1}, electric {2}, water {3}
    {2} on power and {1} on gas
    water came to {3}
    {2} for the leccy
    in {x} gas was {1}
    {3} water, {2} electricity
    {1} is the gas one
    the waterworks billed {3}
    broadband is {0}

- roles:
    - names: ["waist", "waistband"]
      descriptions:
        - waist measurement
        - size around the middle
        - how big the waistband is
    - names: ["inseam", "leg"]
      descriptions:
        - inside leg measurement
        - length of the leg
        - the inseam
    - names: ["chest", "bust"]
      descriptions:
        - chest measurement
        - size around the bust
        - how big around the ribs
  templates: |
    {1} waist {2} leg
    chest {3}, waist {1}
    inseam of {2}
    I'm {1} round the middle
    {3} bust in the {x}
    legs are {2} long
    {3} across the chest and inside leg {2}
    waistband {1}
    the tape only goes to {0}

- roles:
    - names: ["sponge", "cake_base"]
      descriptions:
        - flavour of the sponge
        - what the cake itself tastes of
        - the base layer
    - names: ["filling", "centre"]
      descriptions:
        - flavour of the filling
        - what goes between the layers
        - the centre
    - names: ["icing", "frosting"]
      descriptions:
        - flavour of the icing
        - what covers the cake
        - the topping
  templates: |
    {1} sponge with {2} filling and {3} icing
    frosted with {3}
    filled with {2} for {x}
    {3} on top, {2} in the middle
    base should be {1}
    a {1} cake iced in {3}
    {2} between the layers
    cover it in {3}
    is {0} vegan

- roles:
    - names: ["walls", "wall_finish"]
      descriptions:
        - finish for the walls
        - what goes on the walls
        - wall colour or material
    - names: ["ceiling", "overhead"]
      descriptions:
        - finish for the ceiling
        - what goes overhead
        - ceiling colour or material
    - names: ["floor", "flooring"]
      descriptions:
        - finish for the floor
        - what goes underfoot
        - flooring colour or material
  templates: |
    {1} walls, {2} ceiling
    floor in {3} and walls in {1}
    {3} underfoot
    do the {x} ceiling {2}
    {3} flooring
    {2} overhead with {3} on the ground
    every wall {1}
    ceilings should stay {2}
    send a sample of {0}

- roles:
    - names: ["dogs", "dog_count"]
      descriptions:
        - number of dogs
        - how many dogs need care
        - count of canines
    - names: ["cats", "cat_count"]
      descriptions:
        - number of cats
        - how many cats need care
        - count of felines
  templates: |
    {1} dogs and {2} cats
    {2} kittens, {1} puppies
    cats: {2}
    boarding {1} spaniels from {x}
    we have {2} tabbies
    dog count is {1}
    {2} feline and {1} canine
    {1} pups
    we live at number {0}

- roles:
    - names: ["sire", "father"]
      descriptions:
        - the animal's father
        - the sire
        - male parent
    - names: ["dam", "mother"]
      descriptions:
        - the animal's mother
        - the dam
        - female parent
  templates: |
    sire {1}, dam {2}
    mum is {2} and dad is {1}
    sired by {1}
    {2} gave birth on {x}
    {1} fathered the litter
    {2} is the mother
    the mare {2} and the stallion {1}
    on the paternal side, {1}
    the foal is called {0}

- roles:
    - names: ["sowing", "planted"]
      descriptions:
        - when the crop is sown
        - planting date
        - when seed goes in
    - names: ["harvest", "picked"]
      descriptions:
        - when the crop is harvested
        - picking date
        - when it is brought in
  templates: |
    sown {1}, harvested {2}
    harvest {2} from a {1} planting
    I planted {x} on {1}
    ready to pick {2}
    seeds go in {1}
    reaping around {2}
    {1} for drilling and {2} for combining
    {2} is harvest time
    the tractor broke {0}

- roles:
    - names: ["ordered", "order_quantity"]
      descriptions:
        - how many were ordered
        - quantity on the order
        - number requested
    - names: ["received", "delivered_quantity"]
      descriptions:
        - how many arrived
        - quantity delivered
        - number actually received
    - names: ["damaged", "broken"]
      descriptions:
        - how many were damaged
        - quantity broken
        - number unusable
  templates: |
    ordered {1}, received {2}
    only {2} of the {1} I asked for came
    {3} were smashed
    got {2} and {3} are cracked
    the order for {x} was for {1}
    damaged: {3}
    {2} turned up
    we requested {1}, {3} faulty
    it's aisle {0}

- roles:
    - names: ["row", "row_number"]
      descriptions:
        - the row
        - which horizontal line of the sheet
        - row index
    - names: ["column", "col"]
      descriptions:
        - the column
        - which vertical line of the sheet
        - column index
  templates: |
    row {1} column {2}
    col {2}, row {1}
    go to line {1} in {x}
    hide columns {2} and {2}
    {1} down and {2} across
    the {2} column
    rows {1} and {1} look wrong
    in column {2} of row {1}
    type {0} there

- roles:
    - names: ["floor", "storey"]
      descriptions:
        - which floor
        - level of the building
        - the storey
    - names: ["room", "room_number"]
      descriptions:
        - which room
        - number on the door
        - the office or suite
  templates: |
    room {2} on floor {1}
    level {1}, suite {2}
    {1} storeys up
    the leak is in office {2}
    door {2} in {x}
    take the lift to {1}
    {2} is the room
    {1} floor, room {2}
    we need {0} chairs

- roles:
    - names: ["username", "login"]
      descriptions:
        - the name used to sign in
        - account login
        - the user's handle
    - names: ["display_name", "nickname"]
      descriptions:
        - the name others see
        - public nickname
        - what is shown on the profile
  templates: |
    login {1}, display name {2}
    show me as {2}
    I sign in as {1}
    nickname {2} for user {1}
    {1} is my username on {x}
    others should see {2}
    {2} is displayed but I log in with {1}
    account id {1}
    who is {0}

- roles:
    - names: ["regular_hours", "standard"]
      descriptions:
        - normal hours worked
        - standard time
        - contracted hours
    - names: ["overtime", "extra_hours"]
      descriptions:
        - overtime worked
        - hours beyond the contract
        - extra time
  templates: |
    {1} regular and {2} overtime
    OT {2}, standard {1}
    I did {2} extra on {x}
    contracted for {1}
    stayed late for {2}
    {1} at the normal rate
    {2} on top of my usual {1}
    overtime came to {2}
    my commute is {0}

- roles:
    - names: ["sick_days", "illness"]
      descriptions:
        - days off ill
        - amount of sick leave
        - absence for health reasons
    - names: ["holiday", "vacation_days"]
      descriptions:
        - days of holiday
        - amount of annual leave
        - vacation taken
  templates: |
    {1} sick and {2} vacation
    annual leave {2}, sickness {1}
    I was ill for {1}
    {2} of holiday in {x}
    off with flu {1}
    book {2} as PTO
    {1} medical leave
    holidaying for {2}
    notice period is {0}

- roles:
    - names: ["salary", "base_pay"]
      descriptions:
        - base salary
        - fixed yearly pay
        - the basic wage
    - names: ["bonus", "commission"]
      descriptions:
        - bonus amount
        - variable pay
        - reward on top of wages
  templates: |
    {1} base plus {2} bonus
    a bonus of {2} on a salary of {1}
    basic is {1}
    {2} in commission for {x}
    salaried at {1}
    incentive worth {2}
    wages {1}
    {2} variable, {1} fixed
    the laptop cost {0}

- roles:
    - names: ["income", "earnings"]
      descriptions:
        - money coming in
        - what the person earns
        - revenue
    - names: ["expenses", "spending"]
      descriptions:
        - money going out
        - what the person spends
        - outgoings
  templates: |
    I earn {1} and spend {2}
    outgoings {2}, income {1}
    {1} coming in
    spent {2} in {x}
    we made {1}
    costs run to {2}
    {2} goes out against revenue of {1}
    earning roughly {1}
    convert {0} to euros

- roles:
    - names: ["manufactured", "made_on"]
      descriptions:
        - when it was made
        - production date
        - date of manufacture
    - names: ["purchased", "bought_on"]
      descriptions:
        - when it was bought
        - purchase date
        - date on the receipt
    - names: ["failed", "broke_on"]
      descriptions:
        - when it broke
        - date the fault appeared
        - when it stopped working
  templates: |
    made {1}, bought {2}
    it died {3} and I only got it {2}
    built in {1}
    receipt is dated {2}
    the {x} stopped working {3}
    {1} production run
    broke {3}, purchased {2}, manufactured {1}
    faulty since {3}
    call me back {0}

- roles:
    - names: ["ceremony", "vows"]
      descriptions:
        - where the ceremony is held
        - place of the vows
        - venue for the marriage itself
    - names: ["reception", "party"]
      descriptions:
        - where the reception is held
        - place of the party afterwards
        - venue for the celebration
  templates: |
    ceremony at {1}, reception at {2}
    party in {2} after vows in {1}
    we marry at {1} on {x}
    {2} for the evening do
    the service is at {1}
    dancing afterwards at {2}
    {2} is our reception venue
    saying I do in {1}
    my aunt lives near {0}

- roles:
    - names: ["colour_pages", "colour"]
      descriptions:
        - pages printed in colour
        - number of colour copies
        - how many are full colour
    - names: ["mono_pages", "black_and_white"]
      descriptions:
        - pages printed in black and white
        - number of mono copies
        - how many are greyscale
  templates: |
    {1} colour and {2} black and white
    mono {2}, colour {1}
    {2} in greyscale
    {1} coloured copies of {x}
    b&w for {2} of them
    full colour, {1}
    {2} just black ink
    need {1} in CMYK
    printer {0} is jammed

- roles:
    - names: ["heating", "heat_to"]
      descriptions:
        - temperature the heating aims for
        - heat setpoint
        - when the boiler should warm the house
    - names: ["cooling", "cool_to"]
      descriptions:
        - temperature the air conditioning aims for
        - cool setpoint
        - when the AC should chill the house
  templates: |
    heat to {1}, cool to {2}
    AC at {2} and heating at {1}
    warm the {x} up to {1}
    {2} for cooling
    chill it down to {2}
    radiators on {1}
    aircon {2}
    {1} when it's heating
    the display is flashing {0}

- roles:
    - names: ["primary", "main_contact"]
      descriptions:
        - the main contact
        - who to try first
        - primary person
    - names: ["backup", "emergency_contact"]
      descriptions:
        - the backup contact
        - who to try if the first is unreachable
        - secondary person
  templates: |
    {1} is primary, {2} is backup
    fall back on {2} if {1} doesn't answer
    main contact {1}
    {2} in emergencies
    try {1} first on {x}
    {2} is the reserve
    secondary {2}, lead {1}
    failing that, {2}
    {0} has left the company

- roles:
    - names: ["driver", "at_the_wheel"]
      descriptions:
        - who was driving
        - the driver
        - person at the wheel
    - names: ["passenger", "rider"]
      descriptions:
        - who was riding along
        - a passenger in the car
        - person being driven
    - names: ["witness", "bystander"]
      descriptions:
        - who saw it happen
        - a witness
        - onlooker
  templates: |
    {1} was driving with {2} as passenger
    {3} saw it all
    {2} and {2} sat in the back
    driven by {1} on {x}
    witnessed by {3}
    {1} drove, {3} watched from the pavement
    {2} was riding along
    {1} was behind the wheel
    my broker is {0}

- roles:
    - names: ["allergy", "allergic_to"]
      descriptions:
        - medicine the patient is allergic to
        - drug that causes a reaction
        - known allergy
    - names: ["medication", "taking"]
      descriptions:
        - medicine the patient takes
        - current prescription
        - drug they are on
  templates: |
    I take {2} and I'm allergic to {1}
    {1} gives me a rash
    on {2} since {x}
    allergies: {1}, {1}
    prescribed {2}
    reacted badly to {1} so now I use {2}
    {2} is my daily medication
    {1} allergy
    what is {0} for

- roles:
    - names: ["estimated", "quoted"]
      descriptions:
        - the estimate
        - what was quoted beforehand
        - expected figure
    - names: ["actual", "final"]
      descriptions:
        - the actual figure
        - what it came to in the end
        - amount really charged
  templates: |
    quoted {1}, charged {2}
    it ended up {2} against an estimate of {1}
    we expected {1}
    actually {2} on {x}
    {1} was budgeted
    final bill {2}
    {2} in reality, {1} on paper
    they estimated about {1}
    can I pay {0} in cash
