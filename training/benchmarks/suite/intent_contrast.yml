# Model-written, without sight of the training corpus. Never train on it or imitate it.
# `negated`: must not get the given intent. `near_misses`: must get no intent of the bot.
# `requests`: contain a negation, and must get the given intent.
# Bots alternate between the two halves; the first ten also have five examples per intent.
online_shop:
  intents:
    cancel_order: cancel an order that was placed in the shop
    track_parcel: find out where a parcel is
    return_item: send a purchased item back
    change_address: change the delivery address of an order
  examples:
    cancel_order: cancel my order | I want to call off my purchase | please cancel order 5512 | can you stop the order I just placed | I ordered by mistake, cancel it
    track_parcel: where is my parcel | track my package | when will my delivery arrive | has it shipped yet | show me the shipping status
    return_item: I want to return these shoes | how do I send this back | start a return | I need a return label | can I return a jacket
    change_address: change my delivery address | ship it to my office instead | update the address on my order | send it to a different place | I typed the wrong street
  negated: |
    cancel_order: ignore my last email and don't cancel anything I ordered
    cancel_order: Whatever happens, I do not want order 8841 cancelled.
    return_item: I've decided not to return the boots after all
    change_address: no need to change the delivery address, it's right
    track_parcel: I'm not asking where my parcel is
  near_misses: |
    cancel my gym membership
    can you track my running pace
    change my password
    when is my tax return due
    what's the address of your head office
  requests: |
    cancel_order: I don't need it anymore, cancel the order
    cancel_order: can't afford this right now so please cancel
    cancel_order: don't ship it, I want the whole order called off
    track_parcel: my package still hasn't arrived, where is it
    track_parcel: No sign of the courier. Can you check the tracking?
    track_parcel: I don't want to cancel, just tell me where the parcel is
    return_item: the dress doesn't fit so I'm sending it back
    return_item: this isn't what I ordered, how do I return it
    change_address: I won't be at home, deliver to my mum's house instead
    change_address: I no longer live there, please update the shipping address
retail_bank:
  intents:
    block_card: block a lost or stolen bank card
    transfer_money: send money to another account
    close_account: close a bank account
    check_balance: ask how much money is in an account
  examples:
    block_card: block my card | my debit card was stolen | freeze my credit card | I lost my card | put a stop on my visa
    transfer_money: send 50 to Anna | make a transfer | move money to savings | I want to wire some cash | pay 200 into my brother's account
    close_account: close my account | I want to shut my savings account | how do I leave this bank | terminate my current account | please close the joint account
    check_balance: what's my balance | how much money do I have | show my savings balance | how much is left in checking | balance please
  negated: |
    block_card: found it! please don't block my card
    transfer_money: do not send the 300 to Marek
    close_account: I never asked you to close my account
    transfer_money: hold off on making that transfer
    close_account: I have no intention of closing my savings account
  near_misses: |
    block this phone number from texting me
    transfer my photos to a new laptop
    what time does the branch close
    how much annual leave do I have left
    I lost my passport
  requests: |
    block_card: I can't find my card anywhere, block it
    block_card: those payments weren't me, freeze the card now
    block_card: make sure nobody can use my stolen card
    transfer_money: I haven't paid Lena yet, send her 40
    transfer_money: not tomorrow, transfer the money today
    close_account: I never use this account so close it
    close_account: I don't want to bank with you any more, shut my account
    check_balance: no idea how much is in my account, can you tell me
    check_balance: don't transfer anything, just show the balance
    check_balance: The app won't load. What's my balance?
dental_practice:
  intents:
    book_appointment: book a new visit to the dentist
    cancel_appointment: cancel a dental appointment
    move_appointment: move a dental appointment to another time
    request_xrays: get a copy of dental x-rays
  examples:
    book_appointment: I'd like a check-up | book me in with the dentist | can I get an appointment | schedule a cleaning | I need to see someone about a tooth
    cancel_appointment: cancel my appointment | please call off Tuesday's visit | I want to cancel my check-up | take me off tomorrow's list | drop my hygienist booking
    move_appointment: reschedule my appointment | can I come on Friday instead | move my visit to next week | I need a later slot | change the time of my check-up
    request_xrays: send me my x-rays | I need a copy of my dental scans | can you email my radiographs | forward my x-rays to my new dentist | I'd like my x-ray images
  negated: |
    cancel_appointment: I'm running late but please don't cancel my appointment
    move_appointment: I'd rather you didn't reschedule me
    book_appointment: dont book me a check-up yet
    request_xrays: you needn't send the x-rays, my new dentist has them
    cancel_appointment: I'm not cancelling, I'll be there
  near_misses: |
    book me a haircut for Saturday
    cancel my magazine subscription
    can you move my car out of the car park
    send me a copy of my birth certificate
    I want to apply for the dental nurse job
  requests: |
    book_appointment: I haven't had a check-up in years, can I book one
    book_appointment: this toothache won't stop, I need to see the dentist
    book_appointment: not a patient yet but I'd like an appointment
    cancel_appointment: my boss won't give me the afternoon off so cancel my slot
    cancel_appointment: tooth doesn't hurt anymore so scrap Monday's appointment
    cancel_appointment: No need to rebook, just cancel my visit.
    move_appointment: Thursday's no good, can we do Friday instead
    move_appointment: don't cancel it, just push it back a week
    request_xrays: I never received my x-rays, please send them
    request_xrays: the orthodontist can't start without a copy of my x-rays
video_streaming:
  intents:
    cancel_subscription: end the streaming subscription
    upgrade_plan: switch to a more expensive streaming plan
    reset_password: reset the password of the streaming account
    download_title: download a film or episode to watch offline
  examples:
    cancel_subscription: cancel my subscription | I want to end my membership | unsubscribe me | how do I quit the service | terminate my plan
    upgrade_plan: upgrade to premium | I want the 4K plan | move me to the family tier | get more screens | switch me to the top package
    reset_password: reset my password | I forgot my password | send a password reset link | help me set a new password | I need new login details
    download_title: download this film | save the episode for offline | how do I watch offline | put season two on my tablet | can I download a movie
  negated: |
    upgrade_plan: I do NOT want to upgrade to premium
    cancel_subscription: changed my mind, don't end my subscription
    reset_password: remembered it, no password reset needed
    download_title: stop downloading episodes to my phone
    upgrade_plan: never move me to the family plan without asking
  near_misses: |
    upgrade my seat to business class
    how do I factory reset my router
    download my payslip
    cancel tonight's dinner reservation
    who directed this film
  requests: |
    cancel_subscription: there's nothing I want to watch, cancel my membership
    cancel_subscription: I don't want to be a subscriber any more
    cancel_subscription: do not renew my subscription, I'm leaving
    upgrade_plan: two screens isn't enough, give me the bigger plan
    upgrade_plan: can't stand the ads, upgrade me
    reset_password: I don't remember my password
    reset_password: my password doesn't work, send me a reset link
    reset_password: never got the email, pls reset the password again
    download_title: there's no wifi on the plane so I want to download this movie
    download_title: I won't have signal, save the next three episodes offline
smart_home:
  intents:
    unlock_door: unlock a door of the house
    arm_alarm: switch on the burglar alarm
    raise_heating: make the house warmer
    start_vacuum: start the robot vacuum cleaner
  examples:
    unlock_door: unlock the front door | open the back door lock | let me in | release the door lock | unlock the side entrance
    arm_alarm: arm the alarm | set the burglar alarm | turn on the security system | activate away mode on the alarm | switch the house alarm on
    raise_heating: turn up the heating | make it warmer | raise the thermostat | more heat please | bump the temperature up two degrees
    start_vacuum: start the vacuum | hoover the living room | run the robot cleaner | vacuum the floors | send the roomba out
  negated: |
    unlock_door: do not unlock the door for anyone
    arm_alarm: don't set the alarm, the cleaner's still inside
    raise_heating: there's no need to turn the heating up
    start_vacuum: avoid running the vacuum while the baby sleeps
    unlock_door: under no circumstances open the back door
  near_misses: |
    unlock my phone
    set an alarm to wake me at seven
    turn up the music
    start the dishwasher
    will it be warmer outside tomorrow
  requests: |
    unlock_door: I don't have my keys, unlock the door
    unlock_door: the kids can't get in, open the front door for them
    arm_alarm: nobody's home so arm the alarm
    arm_alarm: don't forget to switch on the burglar alarm
    arm_alarm: we won't be back till Sunday, turn the security system on
    raise_heating: it's not warm enough in here
    raise_heating: I can't feel my toes, heating up please
    raise_heating: why not put the thermostat up a bit
    start_vacuum: floors haven't been done all week, run the vacuum
    start_vacuum: no one's in the kitchen now so hoover it
hr_helpdesk:
  intents:
    request_leave: ask for days off work
    submit_expenses: claim back money spent for work
    get_payslip: get a copy of a payslip
    resign: give notice to leave the company
  examples:
    request_leave: I want to take Friday off | book annual leave | request vacation for July | can I have next week off | put in two days of holiday
    submit_expenses: submit an expense claim | I need to be reimbursed for a taxi | claim my hotel bill | file my travel receipts | expense a client lunch
    get_payslip: send my payslip | I need last month's pay stub | download my salary statement | where can I see my payslips | copy of my March payslip
    resign: I want to resign | I'm handing in my notice | how do I quit my job | submit my resignation | I'm leaving the company
  negated: |
    resign: to be clear, I am not resigning
    request_leave: I won't be taking Friday off after all
    submit_expenses: please don't submit that expense claim, the amount is wrong
    get_payslip: I don't need a copy of my payslip
    resign: I never said I wanted to hand in my notice
  near_misses: |
    how do I quit smoking
    submit a bug report about the printer
    send me the canteen menu
    what time does the last train leave on Friday
    I want to claim on my home insurance
  requests: |
    request_leave: I haven't had a holiday all year, book me off next week
    request_leave: no childcare on Monday so I need the day off
    request_leave: I'm not quitting, I just want two weeks of vacation
    submit_expenses: didn't have the company card so I need to claim the train fare back
    submit_expenses: I've not claimed my conference hotel yet, let's do that
    get_payslip: can't find my June payslip, could you resend it
    get_payslip: the bank won't approve my loan without my latest pay stub
    resign: I don't want to work here any more, this is my notice
    resign: I can't do this job any longer. I resign.
    resign: no counteroffer please, just process my resignation
food_delivery:
  intents:
    reorder_meal: order the same meal as last time
    request_refund: get money back for a food order
    tip_courier: give the courier a tip
    call_courier: phone the courier who brings the food
  examples:
    reorder_meal: same as last time | reorder my usual | repeat my previous order | get me that curry again | order Friday's meal again
    request_refund: I want a refund | give me my money back | refund the cold pizza | can I be reimbursed for this order | credit me for the missing fries
    tip_courier: add a tip | tip the driver 3 dollars | leave the rider something extra | I'd like to tip | give the courier 10 percent
    call_courier: call the driver | phone my courier | connect me to the rider | I need to speak to the delivery guy | ring the person delivering
  negated: |
    tip_courier: no tip for the driver this time
    request_refund: I'm not after a refund, just letting you know
    reorder_meal: never order that curry again
    call_courier: don't bother calling the driver, I can see him
    request_refund: you don't have to give me my money back
  near_misses: |
    any tips for cooking rice?
    call my mum
    I want a refund on my concert tickets
    reorder my printer ink
    how do I become a courier
  requests: |
    reorder_meal: can't be bothered to choose, same as last time
    reorder_meal: nothing new tonight, just repeat my last order
    reorder_meal: haven't had my usual in ages, order it again
    request_refund: the food never came, I want my money back
    request_refund: I don't want a voucher, I want a refund
    request_refund: burger wasn't cooked. refund please
    tip_courier: I had no cash at the door, add a 5 dollar tip
    tip_courier: couldn't have been quicker, tip her please
    call_courier: he can't find my building, let me phone him
    call_courier: the rider isn't moving on the map, call him
cloud_hosting:
  intents:
    restart_server: reboot a server
    delete_database: permanently delete a database
    restore_backup: restore data from a backup
    renew_certificate: renew a TLS certificate
  examples:
    restart_server: restart the server | reboot web-01 | power cycle my VM | bounce the production box | give the instance a restart
    delete_database: delete the database | drop the staging db | remove my postgres instance | destroy the test database | get rid of the old mysql db
    restore_backup: restore last night's backup | roll back to yesterday's snapshot | recover my data from backup | load the Monday snapshot | bring back the files from the backup
    renew_certificate: renew my SSL certificate | the TLS cert is expiring | reissue the https certificate | extend the cert for my domain | get a fresh certificate
  negated: |
    delete_database: DO NOT delete the production database
    restart_server: the server must not be rebooted during the migration
    restore_backup: let's not restore the backup just yet
    renew_certificate: we won't be renewing the certificate for that domain
    delete_database: make sure nobody drops the orders db
  near_misses: |
    renew my driving licence
    delete my last chat message
    restart the song from the beginning
    where can I get an antique table restored
    which database is best for analytics
  requests: |
    restart_server: web-02 isn't responding, reboot it
    restart_server: can't ssh in, restart the VM
    restart_server: don't restore anything, only restart the server
    delete_database: we don't use the demo database anymore, delete it
    delete_database: drop the test db, no backup needed
    restore_backup: I didn't mean to wipe those files, restore them from backup
    restore_backup: nothing works since the deploy, go back to last night's snapshot
    renew_certificate: the cert is no longer valid, renew it
    renew_certificate: don't let our SSL certificate expire
    renew_certificate: browsers won't load the site until we get a new TLS cert, please issue one
public_library:
  intents:
    renew_loan: keep a borrowed book for longer
    reserve_book: place a hold on a book
    pay_fine: pay an overdue fine
    replace_card: get a new library card
  examples:
    renew_loan: renew my books | extend my loan | can I keep this novel another week | push back the due date | renew everything I have out
    reserve_book: reserve Dune for me | place a hold on this title | put me on the waiting list for a book | set a copy aside | I'd like to request a novel
    pay_fine: pay my fine | settle my late fees | I owe overdue charges | clear my library debt | how do I pay the late fee
    replace_card: I lost my library card | I need a replacement card | my card is broken | issue me a new library card | order another membership card
  negated: |
    renew_loan: don't renew it, I've finished reading
    reserve_book: I no longer want you to reserve that book
    pay_fine: I refuse to pay this fine
    replace_card: my card turned up so I don't need a replacement
    reserve_book: pls dont put a hold on Middlemarch
  near_misses: |
    reserve a table for two
    I need to pay a speeding fine
    extend my car loan by a year
    replace the graphics card in my PC
    I'd like to donate some books
  requests: |
    renew_loan: I haven't finished the book, can I keep it longer
    renew_loan: can't get to the library this week so please renew my loans
    renew_loan: if nobody's waiting for it, extend it by two weeks
    reserve_book: it's not on the shelf, can you place a hold
    reserve_book: never read Beloved, reserve me a copy
    pay_fine: I didn't bring them back on time, let me pay the fee
    pay_fine: I don't want that fine hanging over me, I'll pay now
    replace_card: my library card won't scan, I need a new one
    replace_card: can't find my card anywhere, please issue another
    replace_card: The replacement card never arrived. Send one again.
hotel_front_desk:
  intents:
    clean_room: have the hotel room cleaned
    wake_up_call: arrange a wake-up call
    late_checkout: check out later than usual
    order_taxi: have a taxi called
  examples:
    clean_room: please clean my room | send housekeeping | can someone make up room 204 | the room needs tidying | service my room this afternoon
    wake_up_call: wake me at 6 | I'd like a wake-up call | ring my room at seven tomorrow | set a morning call | can you get me up at 5:30
    late_checkout: can I check out late | I'd like to keep the room until 2pm | late checkout please | extend my checkout time | may we leave at one instead
    order_taxi: call me a taxi | I need a cab to the airport | book a car for 8 | get us a taxi into town | arrange a cab
  negated: |
    clean_room: please don't clean my room today
    wake_up_call: no wake-up call tomorrow thanks
    order_taxi: we won't need a taxi, a friend is driving us
    late_checkout: I didn't ask for a late checkout
    clean_room: skip housekeeping for 312
  near_misses: |
    can you dry clean my suit
    how late is the pool open
    order me a club sandwich
    how do I make an international call
    can I check in early
  requests: |
    clean_room: nobody has cleaned our room, please send someone
    clean_room: the bed hasn't been made, can housekeeping come up
    clean_room: we're not in the room now so you can go ahead and clean it
    wake_up_call: don't let me oversleep, ring me at 6
    wake_up_call: my phone alarm doesn't work, could you wake me at seven
    late_checkout: our flight isn't until evening, can we keep the room till 3
    late_checkout: I won't be ready by 11, can I check out later
    order_taxi: there are no buses now, get me a cab
    order_taxi: I don't fancy walking, call a taxi please
    order_taxi: not the shuttle, a taxi to the station
airline:
  intents:
    cancel_flight: cancel a flight booking
    add_baggage: add a checked bag to a booking
    change_seat: choose a different seat on the plane
    check_in: check in for a flight
  negated: |
    cancel_flight: I don't want my flight to Lisbon cancelled
    add_baggage: I won't be adding a checked bag
    change_seat: please do not change my seat
    check_in: don't check me in yet, I might switch dates
    cancel_flight: I was going to cancel the flight but not anymore
  near_misses: |
    cancel my milk delivery while I'm away
    check in to my hotel room
    where can I buy a child seat for my car
    my suitcase came off the belt with a broken wheel
    add my dog to my home insurance
  requests: |
    cancel_flight: my visa didn't come through, cancel the flight
    cancel_flight: we're not travelling any more so cancel our booking
    cancel_flight: I don't want another date, I want to cancel
    add_baggage: it won't all fit in my carry-on, add a suitcase
    add_baggage: my fare has no luggage included, I need to add one bag
    change_seat: I don't like the middle seat, can I move
    change_seat: we aren't sitting together, please change my seat
    change_seat: not by the toilets please, give me another seat
    check_in: I haven't checked in yet, can you do it
    check_in: the website won't work, check me in for tomorrow's flight
fitness_club:
  intents:
    freeze_membership: pause a gym membership for a while
    book_class: book a place in a fitness class
    hire_trainer: arrange sessions with a personal trainer
    rent_locker: rent a locker at the gym
  negated: |
    freeze_membership: my knee's better so don't pause my membership
    book_class: I don't want to be booked into spin class
    hire_trainer: not interested in a personal trainer
    rent_locker: I can manage without renting a locker
    hire_trainer: stop trying to sign me up for personal training
  near_misses: |
    can I freeze cooked chicken
    book me a driving lesson
    I need to hire a dog trainer
    rent a van for the weekend
    pause the video
  requests: |
    freeze_membership: I can't train for two months, freeze my membership
    freeze_membership: don't cancel my membership, only pause it
    freeze_membership: won't be in the country in May, put my account on hold
    book_class: never tried pilates, book me in for Tuesday's class
    book_class: if yoga isn't full I'd like a spot
    hire_trainer: I'm not making progress alone, I want a personal trainer
    hire_trainer: no clue how to lift, can I get one to one coaching
    hire_trainer: I don't like group classes, set me up with a trainer
    rent_locker: I don't want to carry my kit every day, can I rent a locker
    rent_locker: got nowhere to leave my stuff so I'll take a locker
email_assistant:
  intents:
    send_draft: send the drafted email
    delete_email: delete an email
    forward_email: forward an email to someone else
    mark_spam: mark an email as spam
  negated: |
    send_draft: wait, don't send that draft
    delete_email: never delete emails from my lawyer
    forward_email: this shouldn't be forwarded to anyone
    mark_spam: that email is not spam
    delete_email: keep this one rather than deleting it
  near_misses: |
    send twenty dollars to Kim
    delete my Instagram account
    fast forward thirty seconds
    mark the invoice as paid
    how many unread emails do I have
  requests: |
    send_draft: no more edits, send it
    send_draft: I can't see any typos so go ahead and send the draft
    send_draft: don't wait until morning, send my email now
    delete_email: I don't need this email, delete it
    delete_email: don't archive it, bin it
    forward_email: Jess hasn't seen this, forward it to her
    forward_email: this isn't my department, pass the email on to billing
    mark_spam: I never signed up for this, mark it as spam
    mark_spam: don't know this sender, flag as junk
    mark_spam: that's not really from my bank, report it as spam
stock_broker:
  intents:
    buy_shares: buy shares in a company
    sell_shares: sell shares that the customer owns
    withdraw_cash: withdraw cash from the brokerage account
    set_price_alert: get notified when a share reaches a price
  negated: |
    sell_shares: don't sell my Apple shares
    buy_shares: I wouldn't buy Tesla stock at this price
    withdraw_cash: I'm not looking to withdraw any cash
    set_price_alert: no price alerts please
    sell_shares: I'd never sell my Shell holding
  near_misses: |
    buy me some apples
    I want to sell my sofa
    withdraw my job application
    alert me when it starts raining
    share this document with my accountant
  requests: |
    buy_shares: I don't own any Nvidia yet, buy ten shares
    buy_shares: it won't get any cheaper, get me 50 shares of BP
    buy_shares: not sell, buy 20 Microsoft
    sell_shares: I don't trust this company anymore, sell my shares
    sell_shares: can't take more losses, dump all my Intel stock
    sell_shares: no point holding Nokia, sell the lot
    withdraw_cash: I'm not going to invest the rest, pay it out to my bank
    withdraw_cash: don't reinvest it, I want to withdraw the cash
    set_price_alert: don't buy yet, just notify me when Amazon hits 150
    set_price_alert: I can't watch the market all day, alert me if Ford drops to 9
city_council:
  intents:
    report_pothole: report a hole in the road
    collect_bulky_waste: arrange collection of large household waste
    apply_parking_permit: apply for a resident's parking permit
    register_to_vote: join the electoral register
  negated: |
    report_pothole: I'm not reporting a pothole
    collect_bulky_waste: don't come for the sofa, a neighbour took it
    apply_parking_permit: sold the car so I won't be applying for a parking permit
    register_to_vote: I do not wish to be registered to vote
    collect_bulky_waste: bulky waste collection is no longer required
  near_misses: |
    there's a hole in my roof
    apply for a fishing permit
    register my new washing machine's warranty
    who won the vote last night
    when can I collect my parcel
  requests: |
    report_pothole: you can't drive down Mill Lane without hitting a huge pothole
    report_pothole: nobody has fixed the hole in the road outside number 12
    report_pothole: not sure who to tell, but there's a pothole on Elm Street
    collect_bulky_waste: my old mattress won't fit in the bin, can you take it away
    collect_bulky_waste: I have no car to get this wardrobe to the tip, please collect it
    apply_parking_permit: we don't have a driveway so I need a resident permit
    apply_parking_permit: I don't want another ticket, how do I get a parking permit
    register_to_vote: I'm not on the electoral roll, please add me
    register_to_vote: never voted before, how do I register
    register_to_vote: don't want to miss the election, sign me up to vote
car_workshop:
  intents:
    book_service: book a routine service for a car
    replace_tyres: have new tyres fitted
    request_tow: have a broken-down car towed
    approve_repair: agree to a quoted repair
  negated: |
    approve_repair: I do not approve the repair
    replace_tyres: leave the tyres, don't replace them
    request_tow: it started again, no tow needed
    book_service: I'm not ready to book the service
    approve_repair: don't go ahead with the quoted work until I call
  near_misses: |
    book a service for my boiler
    replace the battery in my watch
    approve my holiday request
    how much weight can my car tow
    I'd like to sell you my car
  requests: |
    book_service: the car hasn't been serviced in two years, book it in
    book_service: nothing's wrong with it, just need the annual service
    replace_tyres: there's no tread left, I need new tyres
    replace_tyres: don't patch it, fit a new tyre
    request_tow: my car won't start, send a tow truck
    request_tow: I can't drive it, can you come and tow it in
    request_tow: not going anywhere, engine's dead on the A40, need towing
    approve_repair: it's not cheap but go ahead with the repair
    approve_repair: no objections to the quote, do the work
    approve_repair: I don't have much choice, so yes, fix it at that price
newspaper:
  intents:
    pause_delivery: suspend newspaper delivery during a holiday
    subscribe: start a newspaper subscription
    report_missing_paper: report that the newspaper was not delivered
    place_advert: place a classified advert in the newspaper
  negated: |
    pause_delivery: trip's off, so do not suspend my paper
    subscribe: I don't want to subscribe
    place_advert: we've decided against placing the advert
    report_missing_paper: my paper isn't missing, it was under the mat
    subscribe: there's no way I'm taking out a subscription
  near_misses: |
    pause my mortgage payments
    I want to report a missing cat to the police
    subscribe me to that YouTube channel
    the printer is out of paper
    how do I block adverts in my browser
  requests: |
    pause_delivery: don't deliver next week, we're on holiday
    pause_delivery: nobody will be home in August so hold the paper
    pause_delivery: I'm not cancelling, just suspend it for ten days
    subscribe: I'm not a subscriber yet but I'd like to be
    subscribe: can't get past the paywall, sign me up for a subscription
    report_missing_paper: my paper didn't come today
    report_missing_paper: no newspaper again this morning
    report_missing_paper: Sunday's edition never showed up
    place_advert: I can't sell my piano online so I'd like to run a classified
    place_advert: nothing fancy, just a small ad in Saturday's paper
home_insurance:
  intents:
    file_claim: make a claim for damage or theft at home
    renew_policy: renew the home insurance policy
    add_valuable: add a valuable item to the policy
    speak_to_agent: talk to a human insurance agent
  negated: |
    file_claim: the damage is minor so I won't be making a claim
    renew_policy: do not renew my policy
    speak_to_agent: I don't need to talk to a human
    add_valuable: don't add the ring to my cover, I sold it
    file_claim: I'd prefer not to file a claim for the window
  near_misses: |
    how do I claim my lottery prize
    renew my passport
    add milk to my shopping list
    can you recommend an estate agent
    what's your privacy policy
  requests: |
    file_claim: the roof didn't survive the storm, I need to claim
    file_claim: never claimed before but we've been burgled and I want to
    file_claim: kitchen's flooded and nothing works, start a claim
    renew_policy: don't let my cover lapse, renew it
    renew_policy: no changes, just renew for another year
    add_valuable: my new watch isn't on the policy, please add it
    add_valuable: I don't think the painting is listed, put it on my cover
    speak_to_agent: I don't want a bot, get me a person
    speak_to_agent: you're not helping. human please
    speak_to_agent: can't I just talk to an agent?
team_calendar:
  intents:
    accept_invitation: accept a meeting invitation
    record_meeting: record a meeting
    invite_colleague: invite a colleague to a meeting
    book_meeting_room: reserve a meeting room
  negated: |
    accept_invitation: I can't accept that invitation
    record_meeting: this meeting mustn't be recorded
    invite_colleague: don't invite Gareth
    book_meeting_room: it's a video call so there's no need to book a room
    record_meeting: let's do the review without recording it
  near_misses: |
    do you accept American Express
    record the football on TV tonight
    book a hotel room in Munich
    design invitations for my daughter's birthday party
    summarise yesterday's meeting
  requests: |
    accept_invitation: I have no clashes, accept the invite
    accept_invitation: wouldn't miss it, say yes to Mona's meeting
    accept_invitation: don't decline it, accept
    record_meeting: Pat can't attend so record the call
    record_meeting: don't forget to record the standup
    invite_colleague: Sunil isn't on the invite, add him
    invite_colleague: we can't decide without Eva, invite her to the meeting
    book_meeting_room: we've got nowhere to meet, reserve a room for 3pm
    book_meeting_room: book a meeting room, doesn't matter which
    book_meeting_room: I haven't got a room for the workshop yet, grab one
broadband_provider:
  intents:
    report_outage: report that the internet connection is down
    send_engineer: book an engineer's visit
    pay_bill: pay the broadband bill
    order_router: order a new router
  negated: |
    send_engineer: it's fixed, don't send an engineer
    pay_bill: I'm not paying this bill
    order_router: I never ordered a new router and I don't want one
    report_outage: the internet isn't down, it's working fine
    pay_bill: please don't take the bill payment today
  near_misses: |
    the water is off in our whole street
    pay my parking ticket
    do you have vacancies for engineers
    order a new fridge
    why is my bill higher this month
  requests: |
    report_outage: I have no internet
    report_outage: broadband hasn't worked since this morning
    report_outage: none of our devices can get online, the line's dead
    send_engineer: I can't fix it myself, send a technician
    send_engineer: no more phone support, I want an engineer to come out
    pay_bill: I haven't paid this month, can I do it now
    pay_bill: the direct debit didn't go through so I'll pay the bill by card
    pay_bill: don't cut me off, I want to pay right now
    order_router: my router won't power on, order me a new one
    order_router: I don't need an engineer, just post a replacement router
