# Model-written role data: movement and time.

# Places on a journey
- roles:
    - names: [origin, from, start, departure, source, from_station, startPoint, orig, depart_city, boarding_stop, fromloc, leaving_from]
      descriptions:
        - where the journey begins
        - departure town
        - the place the traveller is leaving from
        - starting point
        - origin of the trip
        - station or stop where the passenger gets on
        - where the user sets off
        - the city they depart from
        - first point of the route
        - place of departure
        - where the rider is now, before travelling
        - the location the ride should start at
        - boarding point
        - from where
        - the town being left behind
        - where the customer wants to be picked up
        - source location for the route planner
        - the place someone is coming from
    - names: [destination, to, end, arrival, target, to_station, endPoint, dest, arrive_city, final_stop, toloc, going_to]
      descriptions:
        - where the journey ends
        - arrival town
        - the place the traveller wants to reach
        - end point
        - destination of the trip
        - station or stop where the passenger finally gets off
        - where the user is heading
        - the city they are going to
        - last point of the route
        - place of arrival
        - where the rider wants to end up
        - the location the ride should finish at
        - final stop
        - to where
        - the town being travelled to
        - where the customer wants to be dropped off
        - target location for the route planner
        - the place someone is trying to get to
    - names: [via, stopover, through, change_at, waypoint, transfer, interchange, midStop, connection, intermediate, calling_at]
      descriptions:
        - a place passed through on the way
        - where the traveller changes
        - intermediate stop
        - via point
        - town the route should go through
        - somewhere to break the journey before carrying on
        - transfer station
        - a waypoint between start and finish
        - where the connection is made
        - stopover location
        - a stop in the middle of the trip
        - place to call at en route
        - neither the start nor the end but somewhere along the route
        - where the passenger switches to another service
        - the interchange
        - a short halt on the way there
  templates: |
    train from {1} to {2} {x}
    I need a coach to {2} from {1}
    {1} to {2}
    {1} - {2} {x} please
    get me to {2}
    from {1}
    via {3} if possible
    I'm in {1} and need to reach {2} by {x}
    want to leave {1} {x}
    leaving {1} for {2}
    I'm leaving for {2} {x}
    we leave {x} from {1}
    what gets into {2} before {x}
    anything out of {1} after {x}?
    ferry between {1} and {2}
    {2} is where I'm headed, {1} is where I am
    {1} is my starting point
    {3} is where I'd like to change
    how do i cycle to {2} through {3} starting at {1}
    taxi to {2}, I'm outside {1}
    I'd like to be picked up at {1} and taken to {2}
    drop me at {2} but swing by {3} first
    can the driver come to {1} and run us over to {2}
    is there a sleeper arriving in {2} that departs {1} {x}
    {x} tickets {1} {2}
    from {1} or {1}, whichever is cheaper, to {2}
    going to either {2} or {2}
    I can change at {3} or {3}, don't mind
    um so i'm stuck in {1} and i really have to be in {2} {x}
    walking directions to {2}
    how far is it on foot from {1}
    setting off from {1}, overnight in {3}, finishing in {2}
    does the {x} to {2} call at {3}
    which {2} trains go by way of {3}
    I boarded at {1} and I'm getting off at {2}
    we got on in {1}
    I'm bound for {2}
    {2} bound, {x}
    services originating in {1} and terminating in {2}
    I have to get out of {1} tonight
    take me home to {2}
    back to {2} from {1} on {x}
    I'm coming from {1}
    my mum's coming to {2} by coach, she lives in {1}
    visiting my sister in {2}, what's the cheapest way from {1}
    got an interview in {2} at {x}, I'd start in {1}
    departure {1} arrival {2}
    destination {2}, origin {1}, change {3}
    to {2} via {3}
    from {1} via {3} and {3} to {2}
    route me through {3}
    stop off in {3} on the way to {2}
    on the way from {1} could we pause in {3}
    I'd like to break the trip at {3} for {x}
    how long is the wait for my connection in {3}
    with a change in {3}, how long does {1} to {2} take
    the boat sails from {1}, puts in at {3} and carries on to {2}
    next sailing for {2}
    when does the last bus leave {1}
    when does the last bus reach {2}
    I need to arrive at {2}, departing {x} from {1}
    heading up to {2} with {x}
    heading out of {1} around {x}
    make {1} the start and {2} the finish
    change my destination to {2}
    change the starting station to {1}
    switch the interchange to {3}
    no, {2} is where I'm going, not where I'm leaving
    actually I'll get on at {1} instead
    we'd hop off at {2}, that's the end of our trip
    {1} departures {x}
    {2} arrivals from {1}
    fare to {2} for {x} travelling from {1}
    what would a cab cost to {2} if it fetched me from {1}
    can I reach {2} from {1} without changing
    ride starts {1} ends {2}
    hiking from {1} over {3} down to {2}
    we're planning to walk to {2}, passing {3} about lunchtime
    I want to end up in {2}
    I'd like to start in {1}
    I want to go through {3} rather than along the coast
    I travelled to {2} on {x} and the train left {1} late
    the coach pulled out of {1} at {x} and still hasn't made it to {2}
    we transferred at {3} and went on to {2}
    need a lift, currently at {1}
    {2} please driver
    {2}, and a quick stop at {3} on the way
    to get to {2} what should I catch in {1}
    I commute into {2} from {1} every day
    season ticket {1} to {2} valid via {3}
    single to {2} {x}
    is {2} reachable by bike if I set out from {1}
    first {1}, then {3}, and finally {2}
    before we get to {2} I need to stop at {3}
    after leaving {1} does it go through {3}
    so the plan is {1} in the morning, swap trains in {3}, {2} by evening
    show me coaches into {2} or {2} out of {1}
    I could board in {1}, {1} or {1}
    {1} would be easiest for me to leave from
    {2} is the place we need to get to
    {3} works as a stopover
    trying to get away from {1} and over to {2}
    onward from {3} to {2}, having started at {1}
    which platform for {2}
    i wanna go {2} {x}
    yeah hi uh from {x} on i'll be travelling to {2} every week out of {1}
    add {3} as a waypoint
    collect us {x} outside {1}, we're off to {2}
    crossing to {2} with a car, embarking at {1}
    my trip commences in {1} and concludes in {2}
    is there a left luggage office in {0}
    does {0} station have a lift
    what's the phone number for your {0} office
    I was born in {0}
    tell me about {0}
    are there toilets at {0}
    how do you spell {0}
    is the ticket desk at {0} staffed on {x}
    how much is parking at {0}
    I bought my railcard in {0} years ago
    are you hiring drivers in {0}
    {0} has a lovely old station building
    what county is {0} in
    I'd like to complain to the manager of the {0} branch
    the conductor had a {0} accent
    is {0} bigger than {0}
    I got a letter from {0} council about my bus pass
    my billing address is in {0}
    who runs the taxi rank in {0}
    my railcard was issued in {0} but this trip is {1} to {2}
    I support {0} and need to get to {2} for the match

# Times and dates of a journey
- roles:
    - names: [departure, depart, leave, leaving_at, dep_time, departDate, start, set_off, boarding_time, dep, departure_time]
      descriptions:
        - when the traveller leaves
        - departure time
        - the day or hour the journey starts
        - when the user wants to set off
        - time the train or coach pulls out
        - date of departure
        - when the passenger boards
        - the moment the trip begins
        - leaving time
        - when they want to get going
        - scheduled start of the ride
        - what time the service departs from the first stop
        - when to head out
        - time of setting out on the way there
        - the day they go
        - desired departure
    - names: [arrival, arrive, arrive_by, arr_time, arrivalDate, get_in, eta, reach_by, arr, due_in, arrival_time]
      descriptions:
        - when the traveller gets there
        - arrival time
        - the day or hour the destination is reached
        - when the user needs to be at the other end
        - time the train or coach gets in
        - date of arrival
        - when the passenger gets off at the destination
        - the moment the trip there is over
        - arriving time
        - when they want to have arrived
        - expected time at the final stop
        - what time the service reaches its destination
        - deadline for being there
        - time of getting in on the way there
        - the day they turn up
        - desired arrival
    - names: [return, back, coming_back, return_time, returnDate, inbound, homeward, ret, way_back, return_leg]
      descriptions:
        - when the traveller comes back
        - return time
        - the day or hour of the journey home
        - when the user wants to head back
        - date of the return leg
        - time of the inbound trip
        - when they travel home again
        - the second half of a round trip
        - when the ride back is wanted
        - homeward travel date
        - when the passenger returns
        - time for the way back
        - the day they go back where they started
        - when the return ticket will be used
        - desired return
  templates: |
    leaving {1}, arriving {2}
    I want to leave at {1}
    I have to be there by {2}
    coming back {3}
    depart {1} return {3}
    get me to {x} by {2}
    I need to get in at {2}, so is {1} early enough to set off
    a train from {x} at {1}
    the {1} from {x}, does it get in by {2}
    out {1}, back {3}
    back {3}, out {1}
    {1} departure please
    {2} arrival would be ideal
    {3} for the return
    anything that reaches {x} before {2}
    anything that leaves {x} before {1}
    anything heading back from {x} before {3}
    we set off {1}, get there {2} and come home {3}
    I'd like to arrive in {x} on {2} having left on {1}
    {1} is when I can get away
    {2} is when they expect me there
    {3} is when I'd travel home
    the ferry sails {1} and docks {2}
    it docked at {2} although it had sailed at {1}
    pick me up at {1}
    send the cab for {1}, I must be at {x} at {2}
    and fetch me again for the ride home at {3}
    leaving either {1} or {1}
    arriving {2} or {2} is fine
    I could return {3}, {3} or {3}
    um i wanna go like {1} and be back {3}
    my meeting in {x} means I need to have arrived by {2}
    can't leave until {1}
    can't start back until {3}
    don't want to get there until {2}
    departs {1} arrives {2}
    dep {1} arr {2}
    arr {2} dep {1} ret {3}
    which coach pulls in around {2}
    which coach pulls out around {1}
    move my departure to {1}
    move the arrival to {2}
    push the trip home to {3}
    I'm boarding {1} with {x}
    we'll be getting off in {x} at {2}
    if I start cycling at {1} will I make it by {2}
    to be in {x} for {2} when should I go
    when would I arrive if I left {1}
    when must I leave to arrive {2}
    return ticket to {x} leaving {1}
    return ticket to {x}, the way back on {3}
    the sleeper that goes {1} and gets you there {2}
    I'm due in {2}
    we're off {1}
    we're home again {3}
    hit the road {1}, roll into {x} {2}
    the homeward leg should be {3} and the outward one {1}
    I'd be returning from {x} {3}
    I'd be travelling from {x} {1}
    I'd be reaching {x} from the north about {2}
    it left at {1} and only arrived at {2}
    I came back on {3} and the train was packed
    my bus was supposed to depart at {1}
    my bus was supposed to be in at {2}
    is {2} a realistic time to get there
    is {1} too late to head out
    is {3} ok for going back
    {x} seats going {1} returning {3}
    there by {2}, and a ride back at {3}
    book the trip back for {3}, and on the way there I need to arrive {2}
    so I finish work and could be on a train at {1}, and ideally I'm at my parents' {2}
    no not arriving, leaving at {1}
    no {2} is the arrival not the departure
    sorry I meant {3} for coming back
    show departures after {1}
    show arrivals after {2}
    show return options after {3}
    start the walk {1} and reach the hut {2}
    aiming to turn up in {x} {2}
    hoping to get going {1} ish
    staying over and heading home {3}
    what time does the {1} service get to {x}
    what time does the one getting in at {2} leave
    leave {x} {1} arrive {x} {2}
    arrive {x} {2} leave {x} {1}
    the crossing should begin {1} and be over {2}
    I'd like to be dropped at {x} no later than {2}
    I want to catch something around {1}
    need to be on my way by {1}
    need to be on my way back by {3}
    it has to get me there {2} at the very latest, I don't care when it goes
    whatever goes {1}, I don't care when it gets in
    {1} going, {3} coming back
    {2} getting in, {1} setting out
    we embark {1} and disembark {2}
    add a return on {3}
    make it a round trip with the inbound {3}
    departing, if there's room for {x}, on {1}
    arriving, all being well, some time {2}
    returning, with the kids and {x}, on {3}
    they left {1} so should be here {2}
    ETA {2}
    taxi there at {1} and taxi back at {3}
    I travel {1}, my husband is meeting me when I get in at {2}
    yeah and then back again {3} thanks
    from {x} to {x} departing {1} or {1} and back {3}
    the timetable shows {1} out of {x} and {2} into {x}
    is the ticket office open {0}
    I made this booking on {0}
    my railcard expires {0}
    can someone ring me at {0}
    I was charged twice on {0}
    does the new timetable come out {0}
    it's already {0} and nobody has answered
    my birthday is {0}, do I get a discount
    the app crashed around {0}
    your email from {0} had no attachment
    is {0} a public holiday
    remind me {0} to renew my pass
    I've been a member since {0}
    the sale runs until {0} right?
    I'll pay {0}
    I spoke to {x} on {0} about the refund
    lost property said to call back at {0}
    the station cafe shuts at {0}
    I booked on {0} for the coach leaving {1}
    text me at {0} about the train that gets in {2}

# Parcels and removals
- roles:
    - names: [pickup, collection, from, origin, collect_from, senderAddress, ship_from, old_address, loading_point, source]
      descriptions:
        - where the parcel is collected
        - collection address
        - the place the goods are sent from
        - where the courier picks the item up
        - origin of the shipment
        - where the van is loaded
        - the address things are being moved out of
        - location the package starts at
        - sender's location
        - where the items are at the moment
        - pickup point for the consignment
        - place of dispatch
        - where we should fetch it
        - the town it ships from
        - start of the delivery run
    - names: [delivery, dropoff, to, destination, deliver_to, recipientAddress, ship_to, new_address, unloading_point, dest]
      descriptions:
        - where the parcel is delivered
        - delivery address
        - the place the goods are sent to
        - where the courier drops the item off
        - destination of the shipment
        - where the van is unloaded
        - the address things are being moved into
        - location the package should end up at
        - recipient's location
        - where the items have to go
        - drop point for the consignment
        - place of delivery
        - where we should bring it
        - the town it ships to
        - end of the delivery run
  templates: |
    send it from {1} to {2} {x}
    parcel to {2} from {1}
    it needs to be picked up at {1}
    it needs to be dropped at {2}
    collect in {1}, deliver in {2}
    deliver {x} to {2}, collection is {1}
    we're moving out of {1} and into {2}
    moving house to {2}, currently in {1}
    the sofa is in {1} and my flat is in {2}
    come to {1} to fetch the boxes
    can a courier go to {1} and grab an envelope for {2}
    {1} is the collection address
    {2} is where it should end up
    shipping {x} {1} to {2}
    how much to post to {2} or {2}
    pickups at {1} and {1}, everything going to {2}
    load at {1} unload at {2}
    unloading in {2} {x}, loading the day before in {1}
    it was dispatched from {1} on {x}
    has my package reached {2} yet
    has the pallet left {1}
    redirect it to {2}
    change the pickup to {1}
    the sender is in {1}, the recipient in {2}
    the person receiving it lives in {2}
    uh i've got a piano sitting in {1} that has to get to {2} somehow
    addressed to {2}, posted in {1}
    a crate bound for {2}
    freight ex {1}
    our new place is in {2} and the old one's in {1}
    we're leaving {1} for {2} and need {x} movers
    bring it round to {2} after {x}
    take the wardrobe away from {1}
    nobody turned up at {1} to collect
    nobody turned up at {2} with my order
    {2} delivery, {1} collection
    leave it with the porter at {2}
    the driver can get it from the porter at {1}
    relocating the office from {1}
    I bought a table off someone in {1}, can you get it to me in {2}
    I sold a bike to someone in {2}, it's here in {1}
    drops in {2}, {2} and {2}
    goods originate in {1}
    forward everything on to {2} from {x}
    empty the storage unit in {1} and put it all in the garage at {2}
    should arrive at {2} by {x}, ready at {1} now
    is there a depot in {0}
    your {0} office never answers
    do you sell packing boxes in {0}
    the company is registered in {0}
    are there driver jobs around {0}
    I saw your van advertised in {0}
    what's the postcode for {0}
    my card is registered at {0}
    the vase was made in {0}, is that a problem
    I rang the {0} call centre about my parcel to {2}

# Hire
- roles:
    - names: [pickup, pick_up_location, collect, from, start_branch, pickupLoc, hire_from, checkout_station, origin, get_at]
      descriptions:
        - where the vehicle is picked up
        - pick-up branch
        - the place the hire starts
        - where the customer collects the keys
        - location for collecting the rental
        - where they get the car, van or bike
        - the depot it is taken out from
        - starting office of the rental
        - collection point
        - where the renter takes it over
        - branch that hands the vehicle out
        - where the user wants to rent from
        - the site at which the rental begins
        - place to fetch the hired item
        - town of collection
    - names: [dropoff, drop_off_location, return, to, end_branch, returnLoc, return_to, checkin_station, destination, leave_at]
      descriptions:
        - where the vehicle is returned
        - drop-off branch
        - the place the hire ends
        - where the customer hands back the keys
        - location for returning the rental
        - where they leave the car, van or bike afterwards
        - the depot it is brought back to
        - final office of the rental
        - return point
        - where the renter gives it back
        - branch that takes the vehicle back in
        - where the user wants to drop it
        - the site at which the rental finishes
        - place to hand in the hired item
        - town of return
  templates: |
    pick up in {1}, drop off in {2}
    I'll return it to {2} and collect it from {1}
    one way hire {1} to {2}
    can I leave the van in {2}
    can I get the van in {1}
    I'd like to collect {x} at {1}
    handing it back {x} at {2}
    {1} pickup {2} return
    {2} for the drop-off, {1} for collection
    rent a bike from {1} and dock it at {2}
    I'll come to {1} for the keys
    I'll put the keys through the door at {2} when I'm done
    starting the rental in {1}
    finishing the rental in {2}
    either {1} or {1} for picking up
    could give it back in {2} or {2}
    we took the camper out at {1} and turned it in at {2}
    it was returned at {2} on {x}
    it was collected at {1} by {x}
    change the return branch to {2}
    switch my pickup to {1}
    is there a fee for ending in {2} when I began in {1}
    have it ready for me in {1}
    need a car waiting at {1} {x}
    so we'd grab it in {1} drive about for {x} and ditch it in {2}
    {1} is where I want to get it
    {2} is where I'll be bringing it back
    what's available to drive away from {1}
    does {2} accept after hours returns, that's where I'll finish
    hiring out of {1}
    drop {2}
    collect {1} {x}
    I unlocked the scooter at {1} and parked it at {2}
    the trailer goes back to {2}
    before I return it in {2} do I have to fill up
    when I fetch it in {1} what ID do I need
    I want to be able to leave it at {2} after picking it up at {1}
    take the canoe at {1}, hand it in downstream at {2}
    your staff can take it back off me in {2}
    your staff gave me the car in {1}
    returning {x} in {2}, not where I got it
    borrow in {1} bring back in {2}
    the hire ends at {2} and begins at {1}
    um drop off would be {2} i think
    my licence was issued in {0}
    is there a congestion charge in {0}
    I got a parking ticket in {0}
    who manages the {0} branch
    I've got a flat tyre near {0}
    are winter tyres compulsory around {0}
    my home address is in {0}
    is your head office still in {0}
    we'll do some sightseeing in {0} and return the car in {2}

# Periods
- roles:
    - names: [start, start_date, from, check_in, begin, firstDay, since, date_from, checkin, effective_from, period_start]
      descriptions:
        - first day of the period
        - start date
        - when the stay, leave or rental begins
        - check-in day
        - the date it runs from
        - beginning of the date range
        - the day it takes effect
        - when the booking starts
        - opening date of the span requested
        - from which day
        - the day the guest moves in or the time off begins
        - date of commencement
        - day one
        - the earlier end of the period
        - when it kicks off
        - first date covered
    - names: [end, end_date, until, check_out, finish, lastDay, till, date_to, checkout, expires, period_end]
      descriptions:
        - last day of the period
        - end date
        - when the stay, leave or rental finishes
        - check-out day
        - the date it runs until
        - close of the date range
        - the day it stops applying
        - when the booking ends
        - closing date of the span requested
        - up to which day
        - the day the guest moves out or the time off is over
        - date of termination
        - final day
        - the later end of the period
        - when it runs out
        - last date covered
  templates: |
    a room from {1} to {2}
    {1} until {2} for {x}
    {1} - {2}
    checking in {1}, checking out {2}
    check out {2}, check in {1}
    I'm off work {1} through {2}
    staying till {2}
    starting {1}
    we arrive at the cottage {1} and leave {2}
    we'll leave the hotel on {2}
    my leave begins on {1}
    put me down for leave up to and including {2}
    between {1} and {2}
    extend my stay to {2}
    bring the start forward to {1}
    move the end from what it is now to {2}
    {1} is my first day away and {2} my last
    {2} would be the last night
    {1} would be the first night
    the lease commences {1} and expires {2}
    cover should lapse on {2}, having started {1}
    I need the flat for {x} as of {1}
    I've been off sick since {1}
    keep it until {2} please
    moving in {1} or {1}
    moving out either {2} or {2}
    pause my subscription {1} and unpause it {2}
    from {1} onwards
    ending {2}
    statement for {1} thru {2}
    uh we'd get there {1} and stay to like {2}
    we vacate on {2}, keys were handed to us {1}
    the rental ran {1} to {2}
    can I have the mixer until {2} if I take it {1}
    effective {1}, for {x}
    valid to {2}
    dog boarding, dropping him {1} and fetching him {2}
    my sabbatical wraps up {2}
    the contract kicks in {1}
    in {1} out {2}
    out on {2} and in on {1}, {x} guests
    book the pitch beginning {1} with {2} as the final day
    I don't need it before {1} or after {2}
    let it run out on {2}
    {1} check-in with {x}
    {2} checkout, late if possible
    two stretches, {1} to {2} and {1} to {2}
    until {2}, and it should count from {1}
    I sent the request on {0}
    the deposit was paid {0}
    is reception staffed on {0}
    my manager approved it {0}
    date of birth {0}
    call me about it {0}
    the invoice is dated {0}
    I got an email from {x} on {0}
    on {0} I asked for leave from {1} to {2}
    our anniversary is {0} so we'd like to stay until {2}

# Clock times
- roles:
    - names: [start, start_time, begins, opens, from, opening, startsAt, time_from, open_time, kickoff]
      descriptions:
        - when it begins
        - start time
        - the hour something opens or starts
        - opening time
        - beginning of the slot
        - what time the meeting or shift starts
        - the time it runs from
        - when things get under way
        - first minute of the time range
        - time at which it is switched on or opened
        - from what hour
        - when the session commences
        - the clock time the event kicks off
        - start of the hours
        - the time the activity is to begin
    - names: [end, end_time, finishes, closes, until, closing, endsAt, time_to, close_time, stop]
      descriptions:
        - when it finishes
        - end time
        - the hour something closes or stops
        - closing time
        - end of the slot
        - what time the meeting or shift is over
        - the time it runs until
        - when things wrap up
        - last minute of the time range
        - time at which it is switched off or shut
        - till what hour
        - when the session concludes
        - the clock time the event is done
        - close of the hours
        - the time the activity is to stop
  templates: |
    meeting from {1} to {2} {x}
    {1} till {2}
    {1}-{2} on {x}
    we open at {1} and close at {2}
    we shut at {2}, doors open {1}
    start it at {1}
    it should be over by {2}
    block my calendar until {2}
    my shift begins {x} at {1}
    I clock off at {2}
    clocked in {1} clocked out {2}
    finished at {2}, started at {1}
    {1} start, {2} finish
    {2} is closing time
    {1} is when we kick off
    change the opening to {1}
    push the end back to {2}
    have the heating come on at {1} and go off at {2}
    sprinklers off at {2}, on at {1}
    book the court between {1} and {2}
    the workshop runs for {x} from {1}
    the workshop runs for {x} and wraps up at {2}
    could begin at {1} or {1}
    ending at {2} or maybe {2}
    open {1} to {2} and again {1} to {2}
    we're closed until {1}
    we're closed from {2}
    so uh the class gets going about {1} and lets out {2}
    I worked through to {2} last night
    I've been on duty since {1}
    quiet hours commence {1}
    stop recording at {2}
    keep the room for {x} up to {2}
    from {1} onward
    unlock the gates {1}, lock them {2}
    we lock up {x} at {2}
    the session was opened at {1} and adjourned at {2}
    make it last until {2} rather than an hour
    to end at {2} it has to get under way at {1}
    babysitter needed starting {1}, done {2}
    set the start to {1} with {x}
    extend it to {2}
    {2} close on {x}
    {1} opening on {x}
    is it {0} already
    I sent the invite at {0}
    my watch says {0}
    remind me at {0} to check the rota
    {x} phoned at {0}
    the receipt is stamped {0}
    what's {0} in 24 hour format
    take the tablet at {0}
    ping me at {0} about the shift that ends at {2}

# Money between accounts
- roles:
    - names: [source, from, from_account, debit, src, sourceAccount, pay_from, funding, withdraw_from, debited]
      descriptions:
        - the account the money comes out of
        - source account
        - account to debit
        - where the funds are taken from
        - the account that pays
        - funding account for the transfer
        - the one whose balance goes down
        - account being withdrawn from
        - sending account
        - where the money is now
        - origin of the funds
        - which account to charge
        - the pot or wallet being drawn on
        - account the user is moving money away from
        - outgoing side of the transfer
    - names: [target, to, to_account, credit, dst, destinationAccount, pay_into, beneficiary, deposit_to, credited]
      descriptions:
        - the account the money goes into
        - target account
        - account to credit
        - where the funds are sent
        - the account that is paid
        - destination account for the transfer
        - the one that gets the money
        - account being deposited into
        - receiving account
        - where the money should end up
        - destination of the funds
        - which account to top up
        - the pot or wallet being filled
        - account the user is moving money to
        - incoming side of the transfer
  templates: |
    move {x} from {1} to {2}
    transfer to {2} from {1}
    put {x} in {2}
    take {x} out of {1}
    top up {2} using {1}
    use {1} to pay off {2}
    debit {1}, credit {2}
    credit {2} with {x} and debit {1}
    {1} to {2} {x}
    fund {2} out of {1}
    empty {1} into {2}
    {2} should receive it
    {1} should cover it
    charge it to {1}
    withdraw from {1} or {1}
    split it between {2} and {2}, all from {1}
    sweep whatever's left in {1} over to {2}
    {2} is running low, pull some from {1}
    there's spare cash in {1}, stick it in {2}
    the money left {1} but never reached {2}
    nothing has landed in {2} yet
    {x} was deducted from {1}
    {x} was deposited in {2}
    standing order into {2} every {x}, drawn on {1}
    change the paying account to {1}
    change the receiving account to {2}
    i wanna dip into {1} to cover {2}
    um send it to my {2} please
    it's coming out of my {1}
    {1} is the one to take it from
    {2} is where it's going
    I moved {x} into {2} yesterday out of {1}
    pay with {1}
    add {x} to {2}
    can {1} feed {2} automatically
    {2} gets {x}, {1} pays
    drain {1} first and then {1}
    shift my wages across to {2}
    refill {2} from {1} on {x}
    I want to draw on {1} for this
    wire it, source {1}, target {2}
    no, into {2}, and it's {1} it comes from
    borrow {x} off {1} and park it in {2}
    the transfer for {2} bounced because {1} was short
    what's the balance on {0}
    what interest does {0} earn
    rename {0} to {x}
    I need a statement for {0}
    when did I open {0}
    is {0} a joint account
    compare the fees on {0} and {0}
    I forgot the pin for {0}
    leave {0} alone and take it from {1}
    show me {0}, then send {x} to {2}

# People
- roles:
    - names: [sender, from, payer, author, giver, sent_by, fromUser, originator, paid_by, remitter]
      descriptions:
        - the person who sends it
        - sender
        - who pays
        - who the message or money comes from
        - the one giving
        - person making the payment
        - name of whoever sent the item
        - the payer
        - who it is from
        - originator of the message or transfer
        - the party handing something over
        - person on the sending side
        - who wrote or paid
        - the individual it was received from
        - the contact that initiated the sending
    - names: [recipient, to, payee, addressee, receiver, sent_to, toUser, beneficiary, paid_to, rcpt]
      descriptions:
        - the person who receives it
        - recipient
        - who gets paid
        - who the message or money goes to
        - the one being given something
        - person the payment is made out to
        - name of whoever the item is for
        - the payee
        - who it is addressed to
        - beneficiary of the message or transfer
        - the party something is handed to
        - person on the receiving side
        - who is written to or paid
        - the individual it should be delivered to
        - the contact that ends up with it
  templates: |
    send {x} to {2}
    a message from {1} to {2}
    {1} paid {2} {x}
    {2} was paid by {1}
    {2} got {x} from {1}
    {1} owes {2}
    {2} is owed {x} by {1}
    pay {2}
    did {1} send anything
    did {2} receive it
    find the email {1} wrote to {2}
    it's for {2}, from {1}
    sign the card from {1} and {1}
    address it to {2} and {2}
    {1} is paying
    {2} is the one getting the money
    request {x} from {1}
    ask {1} to pay {2} back
    reimburse {2} on behalf of {1}
    forward {1}'s note to {2}
    give {2} {x}
    has {2} heard from {1}
    {1} transferred it {x} and {2} still hasn't seen it
    sender {1} recipient {2}
    payee {2}, payer {1}
    make the cheque out to {2}
    charge it to {1}
    the gift {2} received was sent by {1}
    letters written by {1} or {1}
    text {2} that I'm late
    uh so {1} wants to wire some money over to {2}
    {2} should get a copy
    {1} just messaged me
    I owe {2} {x}
    I was sent {x} by {1}
    change the sender to {1}
    change the recipient to {2}
    {2} collects {x} from {1} every month
    {1} lent {2} the deposit
    {2} borrowed it off {1}
    let {2} have it, with love from {1}
    anything in my inbox from {1} since {x}
    {1} will be footing the bill and it goes to {2}
    drop {2} a line
    add {0} to my contacts
    how do you spell {0}
    is {0} online
    {0} recommended this app
    what's {0}'s job title
    I had lunch with {0} on {x}
    are {0} and {0} in the same team
    {0} has a new profile photo
    send {2} the picture of {0}
    {1} wrote to me about {0}

# Converting and translating
- roles:
    - names: [source, from, input, original, src, convert_from, sourceFormat, base, from_unit, source_lang, have]
      descriptions:
        - what is being converted from
        - the original unit, currency, language or format
        - source of the conversion
        - the form the input is in
        - what the user has now
        - input format
        - the one to translate or convert out of
        - what the value is currently expressed in
        - starting form before the change
        - the from side of the conversion
        - how the thing is written or measured at present
        - the kind supplied by the user
        - what it was before converting
        - source language or unit
        - the currency or format given
    - names: [target, to, output, into, tgt, convert_to, targetFormat, result, to_unit, target_lang, want]
      descriptions:
        - what is being converted into
        - the desired unit, currency, language or format
        - target of the conversion
        - the form the output should be in
        - what the user wants to get
        - output format
        - the one to translate or convert to
        - what the answer should be expressed in
        - resulting form after the change
        - the to side of the conversion
        - how the thing should be written or measured afterwards
        - the kind asked for by the user
        - what it becomes after converting
        - target language or unit
        - the currency or format wanted
  templates: |
    convert {x} {1} to {2}
    translate from {1} into {2}
    into {2} from {1} please
    {1} to {2}
    what's {x} {1} in {2}
    how many {2} is {x} {1}
    how many {2} in a {1}
    how many {1} do I need to get {x} {2}
    I have {1} and want {2}
    I need {2} but all I've got is {1}
    turn this {1} into {2}
    make a {2} out of this {1}
    export it as {2}
    the original is in {1}
    it's written in {1}, I only read {2}
    how do you say {x} in {2}
    what does the {1} word {x} mean
    give me the {2} equivalent of {x} {1}
    swap my {1} for {2}
    buy {2} with {1}
    sell {1}, get {2}
    {2} version of the {1} document
    output {2}, input {1}
    {1} in, {2} out
    translated out of {1}
    render it in {2}, {2} and {2}
    the files are {1} or {1} and all need to become {2}
    set the source to {1}
    set the target to {2}
    {2} is what I want at the end
    {1} is what it's in right now
    uh the recipe uses {1} can you do it in {2}
    {x} {1} equals how much {2}
    I changed {1} into {2} on {x}
    it was converted to {2} from {1} and looks wrong
    save as {2} instead of {1}
    replace the {1} figures with {2}
    express that in {2}
    starting from {1}
    can I get {2} for these {1}
    re-encode the {1} ones
    they quoted me in {1}, what's that come to in {2}
    the result has to be {2}
    going from {1}, with {x}, over to {2}
    who invented {0}
    what's the symbol for {0}
    is {0} still used anywhere
    tell me the history of {0}
    I never liked {0} at school
    what does {0} stand for
    is {0} older than {0}
    there's a typo on your page about {0}
    forget {0}, I want it in {2}

# Files and stock
- roles:
    - names: [source, from, src, origin, from_location, sourceDir, current_location, old_path, take_from, supplying_site]
      descriptions:
        - where the items are moved from
        - source folder or warehouse
        - the location they are in now
        - where the files or stock are taken out of
        - origin of the transfer
        - place being copied from
        - the old location
        - the store that supplies the items
        - where things currently sit
        - location to pull from
        - the place that is being emptied
        - sending location
        - where the contents originally were
        - the from side of the move
        - directory or site the items leave
    - names: [destination, to, dst, target, to_location, destDir, new_location, new_path, put_in, receiving_site]
      descriptions:
        - where the items are moved to
        - destination folder or warehouse
        - the location they should be in afterwards
        - where the files or stock are put
        - target of the transfer
        - place being copied into
        - the new location
        - the store that receives the items
        - where things should end up
        - location to push to
        - the place that is being filled
        - receiving location
        - where the contents will be kept next
        - the to side of the move
        - directory or site the items arrive in
  templates: |
    move {x} from {1} to {2}
    copy into {2} everything in {1}
    {1} -> {2}
    put them in {2}
    take them out of {1}
    restock {2} from {1}
    {2} is short, send {x} over from {1}
    {1} has too many, ship some to {2}
    back up {1} to {2}
    restore {2} using the copy in {1}
    empty {1} into {2}
    fill {2} with what's in {1}
    pull {x} from {1} or {1}
    distribute it to {2}, {2} and {2}
    they're sitting in {1} but belong in {2}
    they belong under {2}, not in {1} where they are now
    source {1} destination {2}
    target is {2}, source is {1}
    {1} is where they are at the moment
    {2} is their new home
    {x} pallets left {1} this morning
    {x} pallets were received at {2}
    transfer order out of {1} for {2}
    {2} requested {x} from {1}
    {1} supplies {2}
    {2} gets replenished by {1}
    drag the reports in {1} over to {2}
    mirror {1} onto {2}
    merge {1} and {1} into {2}
    uh grab the stuff in {1} and dump it in {2}
    I moved it to {2} on {x}
    it used to be in {1} before I shifted it
    change the source to {1}
    upload to {2}
    download from {1}
    clear out {1}, it can all go to {2}
    pick at {1}, put away at {2}
    book it into {2} and out of {1}
    migrating off {1}
    archive {x} under {2}
    can {1} spare any for {2}
    go to {1} and fetch {x}
    files are being relocated to {2}, away from {1}
    have {2} take over the stock held at {1}
    how big is {0}
    who has access to {0}
    when was {0} created
    is {0} open on {x}
    who's the manager at {0}
    the lights are broken in {0}
    make {0} read only
    list what's in {0}
    don't touch {0}, just move {1} to {2}

# Earliest and latest acceptable time
- roles:
    - names: [earliest, not_before, after, min_time, from, lower_bound, windowStart, available_from, soonest, no_earlier]
      descriptions:
        - the earliest acceptable time
        - not before this time
        - lower limit of the time window
        - the soonest the user can make it
        - time after which it is fine
        - when the customer becomes available
        - start of the acceptable range
        - anything sooner than this is too early
        - minimum time
        - first possible moment
        - the time it must come after
        - earliest slot to consider
        - when their availability begins
        - it may happen from this point onward
        - the early bound for scheduling
    - names: [latest, not_after, before, max_time, by, upper_bound, windowEnd, available_until, deadline, no_later]
      descriptions:
        - the latest acceptable time
        - not after this time
        - upper limit of the time window
        - the last moment the user can make it
        - time before which it has to happen
        - when the customer stops being available
        - end of the acceptable range
        - anything beyond this is too late
        - maximum time
        - the deadline
        - the time it must be done by
        - latest slot to consider
        - when their availability ends
        - cut-off time
        - the late bound for scheduling
  templates: |
    any time between {1} and {2}
    after {1} but before {2}
    before {2} and after {1}
    not before {1}
    not after {2}
    no earlier than {1}, no later than {2}
    no later than {2} on {x}
    {1} at the earliest
    {2} at the latest
    {2} at the very latest and {1} at the soonest
    I can't do anything until {1}
    I'm only free until {2}
    I'm busy till {1}
    I'm busy from {2} on
    I'm free from {1} on
    it has to be done by {2}
    {1} or later
    {2} or earlier
    {1} onwards works for {x}
    anything up to {2}
    don't come before {1}, I'll be asleep
    don't come after {2}, I'll be out
    the deadline is {2}
    the soonest I could manage is {1}
    the cut-off for me is {2}
    slots later than {1} please
    slots earlier than {2} please
    anything past {2} is too late
    anything ahead of {1} is too early
    I get home at {1} so after that
    I have to leave at {2} so it needs to be before then
    somewhere in the {1} to {2} window
    um once it's gone {1} i'm good, just not beyond {2}
    wait until {1} before sending the plumber
    make sure {x} gets here ahead of {2}
    earliest {1} latest {2}
    latest {2}, earliest {1}
    move my earliest time to {1}
    I can stretch to {2} but that's the limit
    from {1}, or {1} if it's {x}
    by {2}, or {2} at a push
    nothing prior to {1}
    prior to {2} if you can
    available {x} {1} through {2}
    it's {0} here now
    I called you at {0}
    your text came at {0}
    my last appointment was at {0}
    why does the clock show {0}
    the boiler broke around {0}
    I placed the order at {0} with {x}
    is {0} in my time zone or yours
    I reported it at {0} and need someone by {2}

# Outbound and return date
- roles:
    - names: [outbound, outward, depart, going, out_date, departureDate, leave_on, first_leg, there, onward]
      descriptions:
        - date of the outward journey
        - the day the traveller goes
        - outbound date
        - when the trip there takes place
        - day of leaving home
        - date for the first leg of a round trip
        - when the user sets off
        - departure day
        - the date of travelling to the destination
        - when they head out
        - day of the way there
        - the going date on a return ticket
        - when the trip starts
        - date they go away
        - travel date for the outgoing part
    - names: [return, inbound, back, coming_back, ret_date, returnDate, home_on, second_leg, homeward, return_on]
      descriptions:
        - date of the return journey
        - the day the traveller comes back
        - inbound date
        - when the trip home takes place
        - day of going home again
        - date for the second leg of a round trip
        - when the user heads back
        - return day
        - the date of travelling back from the destination
        - when they come home
        - day of the way back
        - the coming-back date on a return ticket
        - when the trip ends with the ride home
        - date they are returning
        - travel date for the homeward part
  templates: |
    going {1}, coming back {2}
    back on {2}, out on {1}
    return to {x} {1} to {2}
    outbound {1} inbound {2}
    I'd go {1}
    I'd come home {2}
    there {1} and back {2}
    {1} out, {2} home
    {2} for the way back
    {1} for the way there
    a return ticket for {1}, not sure yet when I'm coming back
    the return half is for {2}
    leaving for {x} on {1}
    leaving {x} for home on {2}
    we sail over {1} and sail back {2}
    change the outward date to {1}
    change the return to {2}
    setting off {1} or {1}
    returning {2} or {2}, whichever's cheaper
    I'm off to {x} {1} and staying until {2}
    need to be home again by {2}, can leave from {1}
    first leg {1}, second leg {2}
    uh down on {1} and then back up {2}
    I went on {1} and returned on {2}
    I got back {2} after travelling out {1}
    {2} is the day we head home
    {1} is the day we head off
    round trip for {x} departing {1}
    round trip for {x} with the ride back {2}
    keep the outbound on {1} but come back {2}
    can I use the ticket to travel back {2}
    can I start the trip {1}
    coach there on {1}, train home on {2}
    homeward crossing {2}, outward crossing {1}
    the kids go to their gran's {1} and I want them back {2}
    away {1}, home {2}
    add a journey back from {x} for {2}
    book the journey out to {x} for {1}
    if we return {2} rather than staying on, is it cheaper
    before coming back on {2} I obviously have to get there, that's {1}
    {1} departure {2} return
    open return, outward {1}
    and the reverse direction on {2}
    we're due to travel out, all {x} of us, on {1}
    I bought the tickets on {0}
    my passport runs out {0}
    the refund came back on {0}
    do fares go up on {0}
    is your helpline open {0}
    the voucher is dated {0}
    I'll get back to you {0}
    the confirmation went out on {0}
    I paid on {0} for a trip going {1} and returning {2}
