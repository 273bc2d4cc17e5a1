kowalski_and_sons_barbers:
  book_cut:
    aliases: "appointment | reserve_chair"
    description: "arrange a future slot with a barber"
    messages: "put me down with Marek saturday at ten | need a skin fade thursday if Tyrone is free | can I book my son in for the 14th"
  move_booking:
    aliases: "reschedule | different time"
    description: "the user wants an existing slot changed"
    messages: "can we push my 3pm with Marek to five | tuesday no longer works, could Dev do me friday instead | move me to next week"
  my_booking:
    aliases: "when_am_i_in | appointment lookup"
    description: "asking about a slot they already hold"
    messages: "what time did I say I'd see Tyrone | am I down for today or tomorrow | forgot who I booked with"
  wait:
    aliases: "walk-in queue | how_busy"
    description: "how long someone dropping in now would sit"
    messages: "how many lads ahead of me if I come now | is the bench full at Canal Street | just off Dale Road, would I be seen straight away"
  barbers:
    aliases: "team | who_is_in"
    description: "tell me about the people who work here"
    messages: "is Marek back yet | who's best with afro hair | does old Mr Kowalski still do mondays"
  products:
    aliases: "retail shelf | do_you_sell"
    description: "which grooming goods are on sale"
    messages: "got any Uppercut Deluxe | I'd like a tin of Reuzel blue | do you stock Proraso"
  prices:
    aliases: "how much | tariff"
    description: "what a service costs"
    messages: "what do you charge for a hot towel shave | is a buzz still twelve quid | price for a beard shape with Dev"
  style_advice:
    aliases: "what suits me | suggest_look"
    description: "help choosing a haircut"
    messages: "would the Tommy Shelby work on a round face | thinning on top, what should I go for | french crop or quiff with thick curls"
  redo:
    aliases: "bad haircut | fix_my_cut"
    description: "the user is unhappy with the result and wants it corrected"
    messages: "Dev left one side longer | got home and the neckline is wonky | there's a step in my fade, can someone sort it"
brockley_lido_desk:
  lanes:
    aliases: "lap timetable | when_can_i_swim"
    description: "times set aside for swimming lengths"
    messages: "when can I do lengths on wednesday | is the fast lane open at seven | what time do Otter Masters clear out so I can train"
  lane_hire:
    aliases: "club rental | rent_water"
    description: "reserve part of the pool for a group"
    messages: "Dulwich Tri would like half the pool on mondays | we need private water for our Scouts badge night | I want to hire two lanes for my squad"
  temp:
    aliases: "how cold | water_temperature"
    description: "asking how warm the water is"
    messages: "how many degrees is it in the deep end | is it freezing in there today | has it dropped below ten yet"
  swimwear:
    aliases: "dress rules | what_can_i_wear"
    description: "what may be worn in the water"
    messages: "is an Orca wetsuit ok | are burkinis allowed | does it have to be Speedos or will board shorts do"
  shop:
    aliases: "buy gear | kiosk_stock"
    description: "equipment on sale at reception"
    messages: "do you sell Zoggs goggles | need to buy Huggies Little Swimmers | got nose clips behind the counter"
  locker_stuck:
    aliases: "cant open locker | jammed"
    description: "report a locker that will not open"
    messages: "my clothes are trapped in 114 | key won't turn and I'm dripping | the locker by the showers has jammed"
  locker_howto:
    aliases: "storage instructions | using_lockers"
    description: "how storing belongings works"
    messages: "do I need a pound coin to stow my bag | should I bring my own padlock | how do the lockers work"
  pass_balance:
    aliases: "swims left | remaining"
    description: "how many prepaid entries are still unused"
    messages: "how many dips have I still got | anything left on my ten pack | is there enough on my Lido Saver for two more"
  pass_topup:
    aliases: "add swims | reload"
    description: "buy more prepaid entries"
    messages: "stick another ten on my Lido Saver | I've run out, I'll take twenty more swims | top me up please"
ashworth_university_welcome_point:
  where_is:
    aliases: "find building | wayfinding"
    description: "directions to somewhere on campus"
    messages: "how do I get to the Rosalind Franklin Building | looking for Lecture Theatre B | is Pemberton Hall past the lake"
  office_hours:
    aliases: "lecturer availability | drop_in_times"
    description: "when an academic sees students"
    messages: "when can I catch Professor Adeyemi | does Dr Lindqvist see students on fridays | what afternoon is the Dean's drop in"
  contact:
    aliases: "staff directory | get_email"
    description: "an email address or extension for someone"
    messages: "what's Dr Lindqvist's email | extension for the Registrar | I need a number for the School of Law"
  lost_id:
    aliases: "card missing | replace_student_card"
    description: "the student's card is gone and they need another"
    messages: "dropped my uni card somewhere in the Quad | wallet got nicked with my student pass in it | can't find my ID anywhere"
  id_status:
    aliases: "card ready | replacement_progress"
    description: "whether an ordered card can be collected"
    messages: "has my new card been printed | ordered a replacement monday, any news | Janet said three days for my pass, is it there"
  societies:
    aliases: "clubs | student_groups"
    description: "which student groups exist"
    messages: "is there an Amnesty group here | anyone play Dungeons and Dragons on campus | what clubs do you have for climbers"
  join_society:
    aliases: "sign up | club_enrol"
    description: "become a member of a student group"
    messages: "sign me up for the Ashworth Debating Union | add me to Model UN | I want to join the Tolkien lot"
  tour:
    aliases: "open day | visit_campus"
    description: "a prospective student wants to be shown round"
    messages: "my daughter is applying and we'd love a look round | can someone show us Pemberton and the labs | twelve sixth formers from St Bede's want to visit"
  graduation:
    aliases: "ceremony | degree_day"
    description: "details of the degree ceremony"
    messages: "do I get my gown from Ede and Ravenscroft | what day do the engineers cross the stage | how many relatives can watch me get my BSc"
kingfisher_quays_mall:
  stores:
    aliases: "directory | is_there_a"
    description: "whether the centre has a given retailer"
    messages: "have you got a Uniqlo | is there a Lego shop here | does Zara have a branch with you"
  which_floor:
    aliases: "directions | locate_unit"
    description: "how to walk to a shop"
    messages: "I'm by Boots, how do I get to Primark | is Foot Locker upstairs | quickest way to John Lewis from the north doors"
  closing_time:
    aliases: "open until | hours"
    description: "when shops shut"
    messages: "how late is H&M open | will Apple still be serving at eight | when does Sephora shut on sunday"
  buy_voucher:
    aliases: "gift purchase | new_voucher"
    description: "purchase a centre gift voucher"
    messages: "I'd like a fifty pound Quays token for my niece | can I get ten gift certificates for my team | one voucher please, twenty five on it"
  voucher_accepted:
    aliases: "where to spend | participating_shops"
    description: "asking which retailers take the gift voucher"
    messages: "can I spend my Quays token in Lush | does JD Sports take these gift things | is the voucher any good at Waterstones"
  missing_child:
    aliases: "lost kid | code_adam"
    description: "a parent cannot find their child"
    messages: "Amara is five, red coat, she was just next to me | my son wandered off outside Hamleys | help I can't see my little girl"
  shopmobility:
    aliases: "borrow wheelchair | scooter_loan"
    description: "borrow a mobility aid"
    messages: "dad can't walk as far as Marks and Spencer, do you lend anything | need an electric scooter for two hours | wheelchair at the east entrance please"
  leasing:
    aliases: "rent a unit | pop_up_enquiry"
    description: "a business wants retail space"
    messages: "is the old Debenhams available | I'd like a kiosk for my candle brand | what's the rent per square foot next to Pandora"
  santa:
    aliases: "grotto | christmas_visit"
    description: "the festive grotto for children"
    messages: "when does Father Christmas arrive | can the twins meet the elves saturday | does each kid get a present at the grotto"
st_brendans_hospital_reception:
  find_patient:
    aliases: "which ward | inpatient_lookup"
    description: "locate a person who has been admitted"
    messages: "where have they put Maureen Doyle | my brother Samir Haddad came in by ambulance last night | is Mr Okafor still on Nightingale"
  find_dept:
    aliases: "wayfinding | clinic directions"
    description: "the way to a hospital department"
    messages: "which way is X-ray | my letter says Macmillan Suite, where's that | what floor is Dr Rao's cardiology clinic"
  visiting_hours:
    aliases: "when can i visit | ward_times"
    description: "times at which visitors are let in"
    messages: "can I see mum on Seacole Ward at eight tonight | when do they let family into ICU | how early can I come and sit with Grandad"
  visiting_rules:
    aliases: "what can i bring | visitor_policy"
    description: "who and what is allowed at the bedside"
    messages: "are lilies allowed on Lister Ward | can four of us be round the bed | may I bring a toddler into maternity"
  check_in:
    aliases: "arrived | im_here"
    description: "an outpatient announces their arrival"
    messages: "Helen Park, here for Dr Rao at 2 | I've arrived for my MRI | let Mr Whitfield's clinic know I'm in the lobby"
  running_late:
    aliases: "delayed | will_be_late"
    description: "the user will not arrive on time"
    messages: "tell Dr Rao I'll be twenty minutes behind | won't make my scan until half past | still waiting for my carer, please hold my slot"
  clinic_delay:
    aliases: "how much longer | queue_status"
    description: "asking how far behind the doctor is"
    messages: "is Mr Whitfield running behind | been sat in Outpatients B an hour, when's my turn | how many before me for bloods"
  chaplain:
    aliases: "spiritual care | faith_visit"
    description: "ask for a religious minister"
    messages: "could Father Brennan give dad the last rites | is there an imam who can come to the ward | she'd like to talk to a rabbi"
  interpreter:
    aliases: "language support | need_translator"
    description: "request language help for an appointment"
    messages: "my mother only speaks Sylheti | I'll need BSL when I see Dr Chen | can someone explain it to him in Polish"
gull_point_yacht_haven:
  visitor_berth:
    aliases: "overnight mooring | short_stay"
    description: "request a place for a boat for a night or two"
    messages: "Bavaria 38 inbound from Cowes, room for us tonight | can we tie up till sunday | Sea Wren here, need a spot for two nights"
  annual_berth:
    aliases: "permanent mooring | long_term"
    description: "apply to keep a boat here all year"
    messages: "just bought a Westerly Centaur and she needs a home | we'd like to move from Lymington for good | put me on the list for a twelve month contract"
  waitlist_position:
    aliases: "application status | am_i_next"
    description: "progress of a mooring application"
    messages: "applied in March for Morning Star, how close are we | how many boats are ahead of mine | has my name come up yet"
  tides:
    aliases: "high water | tide_table"
    description: "times of high and low water"
    messages: "when's HW at Gull Point tomorrow | what time does the ebb start | is it springs or neaps this weekend"
  fuel:
    aliases: "diesel dock | bunkering"
    description: "getting diesel, petrol or gas"
    messages: "need 200 litres of red diesel | do you swap Campingaz 907 | can I get unleaded for the Yamaha outboard"
  haul_out:
    aliases: "lift ashore | hoist_booking"
    description: "have a boat taken from the water"
    messages: "want Kittiwake on the hard for antifouling | can Gary crane my Beneteau ashore monday | the surveyor needs her in the slings"
  relaunch:
    aliases: "splash | back_in_water"
    description: "have a stored boat put afloat again"
    messages: "Kittiwake's painted and ready to go back in | I'd like her afloat by Easter | can Gary drop the Jeanneau in on friday"
  power_fault:
    aliases: "no electric | shore_supply_down"
    description: "report that pontoon electricity has failed"
    messages: "the socket on C14 is dead | pedestal keeps tripping on Heron pontoon | my Victron shows nothing coming in from shore"
  vhf:
    aliases: "radio channel | call_sign"
    description: "how to raise the office by radio"
    messages: "do you listen on 80 or 37 | what channel for the lock keeper | how do I hail you passing Hurst Castle"
thornbury_zoo_gate:
  animals:
    aliases: "species | do_you_have"
    description: "which creatures live at the zoo"
    messages: "have you got red pandas | any Komodo dragons there | is Kibo the silverback still with you"
  enclosure:
    aliases: "where are the | find_exhibit"
    description: "directions to a particular animal"
    messages: "which way to the meerkats | how do I get to Tiger Ridge from the gift shop | are the sloths inside Amazonia"
  feeding_times:
    aliases: "keeper talks | daily_schedule"
    description: "when visitors can watch animals being fed"
    messages: "when do the penguins get their fish | what time is lunch for the sea lions | is the Lemur Wood talk at two"
  feeding_rules:
    aliases: "can i feed | food_policy"
    description: "whether visitors may give animals food"
    messages: "can my son give the goats a carrot | ok to throw bread to the flamingos | is Kibo allowed a banana from us"
  adopt:
    aliases: "sponsor animal | new_adoption"
    description: "start sponsoring an animal"
    messages: "I'd like to sponsor Nala the lioness | put an otter in my niece's name for her birthday | can I give monthly towards Kibo's care"
  adoption_pack:
    aliases: "where is my certificate | sponsor_delivery"
    description: "chasing the sponsorship welcome parcel"
    messages: "sponsored Nala weeks ago and nothing's come | has the certificate been posted | still no cuddly otter in the mail"
  encounter:
    aliases: "keeper for a day | behind_the_scenes"
    description: "book a close-up animal experience"
    messages: "two places to meet the giraffes up close | my wife would love a morning mucking out the elephants | book the Capybara Cuddle for june 3"
  animal_concern:
    aliases: "looks unwell | welfare_report"
    description: "a visitor reports a creature in trouble"
    messages: "one of the zebras is limping | there's a Pringles tube in with the orangutans | a pelican has string round its beak"
  school_trip:
    aliases: "class visit | education_group"
    description: "a teacher arranges to bring pupils"
    messages: "sixty Year 3s from Oakfield Primary in May | I teach biology and want to bring my class | Mrs Patel here about bringing Reception for the day"
foundry_loft_coworking:
  hot_desk:
    aliases: "day pass | drop_in"
    description: "get a seat to work at for the day"
    messages: "any seats free at Shoreditch tomorrow | just need somewhere to open my laptop till five | one day in the Atrium please"
  book_room:
    aliases: "meeting space | reserve_boardroom"
    description: "reserve a meeting room"
    messages: "grab Lovelace for me two till three | six people from Deloitte are coming and we need privacy | I'll take Turing all friday morning"
  release_room:
    aliases: "cancel meeting space | free_it_up"
    description: "give up a reserved room"
    messages: "we don't need Lovelace any more | Deloitte pulled out, drop my 2pm | someone else can have Turing"
  room_kit:
    aliases: "av equipment | whats_in_there"
    description: "what equipment a meeting room has"
    messages: "does Hopper have HDMI | is there a whiteboard in Turing | can Lovelace do Zoom on the big screen"
  credits_left:
    aliases: "allowance | remaining_hours"
    description: "how much of the monthly allowance remains"
    messages: "how many hours can we still use this month | has Nimbus Labs got enough for another session | credit balance"
  credits_used:
    aliases: "usage history | spent_on_what"
    description: "what the allowance was spent on"
    messages: "where did our hours go in March | how much did Priya burn through | list everything Nimbus Labs has spent"
  mail:
    aliases: "parcels | any_post"
    description: "whether a delivery has come for the member"
    messages: "did DHL leave something for me | anything from Companies House in my pigeonhole | Amazon says it was handed to reception"
  guest:
    aliases: "register visitor | expecting_someone"
    description: "tell the desk that a visitor is coming"
    messages: "Tom Alvarez from Stripe is coming to see me at 11 | let Ingrid up when she gets here | I have two candidates interviewing today, names to follow"
  wifi:
    aliases: "internet password | get_online"
    description: "how to connect to the network"
    messages: "what's the password for Foundry-Members | how do I get my MacBook online | which network should I pick"
castlegate_multistorey:
  spaces:
    aliases: "is it full | availability"
    description: "whether there are free bays now"
    messages: "any room at Castlegate right now | is the roof level full | will I get in with the Rovers match on"
  rates:
    aliases: "tariff | how much"
    description: "the price of a stay"
    messages: "what's three hours on a sunday | cost to leave it overnight | is it cheaper after six for the Theatre Royal"
  how_pay:
    aliases: "payment methods | ways_to_pay"
    description: "which ways of paying are accepted"
    messages: "do you take RingGo | are the machines coins only | can I use PayByPhone here"
  extend:
    aliases: "add time | stay_longer"
    description: "lengthen the current session"
    messages: "Hamlet is overrunning, give me another hour | still in IKEA, keep it going until five | add thirty minutes to KT19 XLM"
  time_left:
    aliases: "expiry | when_does_it_run_out"
    description: "when the current session ends"
    messages: "when does my ticket run out | am I covered until four | how many minutes remain on KT19 XLM"
  height:
    aliases: "clearance | headroom"
    description: "how tall a vehicle can enter"
    messages: "will a Ford Transit get under the bar | Land Rover with a Thule box on top, do I fit | is the ceiling over two metres"
  barrier:
    aliases: "stuck at exit | gate_wont_lift"
    description: "the gate will not open"
    messages: "paid but the arm won't go up | trapped at the Friar Lane exit with a queue behind | the pole's down and nothing's happening"
  appeal:
    aliases: "contest fine | dispute_pcn"
    description: "challenge a penalty notice"
    messages: "ParkingEye sent me a sixty pound demand and I'd paid | this fine is unfair, my Blue Badge was showing | I only mistyped one letter, I want the charge dropped"
  appeal_status:
    aliases: "dispute outcome | any_decision"
    description: "asking about a challenge already lodged"
    messages: "contested my fine three weeks ago, heard nothing | has Mr Dunn ruled on case 4471 | did I win my appeal"
starlite_bowl_counter:
  book_lane:
    aliases: "reserve game | get_a_lane"
    description: "reserve a time to bowl"
    messages: "five of us friday at eight | two games for Nguyen tomorrow afternoon | get us in for Cosmic Night"
  shoes:
    aliases: "footwear | shoe_rental"
    description: "questions about what to wear on the feet"
    messages: "can I play in my Converse | do your rentals go up to a 14 | I own a pair of Dexters, ok to use them"
  bumpers:
    aliases: "gutter guards | kids_rails"
    description: "ask for the side rails to be raised"
    messages: "put the rails up for Mia | my four year old keeps rolling it in the gutter | sides up on 6 when it's Leo's turn"
  lane_fault:
    aliases: "machine jam | pinsetter_problem"
    description: "report broken machinery"
    messages: "pins aren't resetting on 12 | my ball never came back | the Brunswick sweeper is stuck halfway"
  fix_score:
    aliases: "edit frame | wrong_points"
    description: "correct the scoreboard"
    messages: "Jamal got a strike but it shows seven | Katie threw on my go, can you wipe that | change frame four to a spare"
  scoring:
    aliases: "how points work | rules"
    description: "explain how the game is scored"
    messages: "what's a spare worth | why did Jamal get three throws in the tenth | how do you reach 300"
  standings:
    aliases: "league table | rankings"
    description: "how the league teams are placed"
    messages: "are the Gutter Queens still top | where did Split Happens finish | who leads the Tuesday Trios"
  join_league:
    aliases: "enter team | league_signup"
    description: "sign up for regular competition"
    messages: "enter the Pin Pals for the autumn season | I average 160 and want a team | add me and Rosa to Tuesday Trios"
  pro_shop:
    aliases: "ball drilling | buy_equipment"
    description: "buying or servicing one's own gear"
    messages: "can Hank drill my Storm Phaze | do you sell the Hammer Black Widow | my ball needs resurfacing"
harcourt_gallery_foyer:
  whats_on:
    aliases: "exhibitions | current_shows"
    description: "the exhibitions running now"
    messages: "which shows can I see this weekend | anything new in the Linley Wing | what's the big summer exhibition"
  until_when:
    aliases: "end date | show_closes"
    description: "the last day of an exhibition"
    messages: "how long does the Hockney run | will Women of the Bauhaus still be up in May | last day for Kusama"
  find_artwork:
    aliases: "which room | locate_piece"
    description: "where a work is hung"
    messages: "where's the Turner | which room has The Lady of Shalott | point me to the Hepworth bronzes"
  about_artist:
    aliases: "biography | who_was"
    description: "background on a painter or sculptor"
    messages: "who was Gwen John | did Lowry ever marry | tell me about Frank Bowling's life"
  photos:
    aliases: "camera policy | can_i_film"
    description: "whether visitors may take pictures"
    messages: "ok to snap the Rothko for Instagram | can I bring my Nikon and a tripod | selfies allowed in the Kusama room"
  image_licence:
    aliases: "reproduction rights | permission_to_publish"
    description: "get permission to reproduce a work"
    messages: "Thames and Hudson want your Sargent on a cover | who clears the Turner for a BBC documentary | I need rights to use Blue Harbour in my thesis"
  prints:
    aliases: "posters | shop_reproductions"
    description: "buy a copy of a picture"
    messages: "do you sell The Great Wave as a poster | I want that Klimt for my hallway, A2 framed | postcards of the Ravilious"
  submit_work:
    aliases: "open call | exhibit_my_art"
    description: "an artist wants their own pieces shown"
    messages: "I paint seascapes, would your curator take a look | how do I enter the Harcourt Open | can I send Ms Adler my portfolio"
  cloakroom:
    aliases: "bag drop | coat_check"
    description: "leaving belongings during a visit"
    messages: "somewhere to leave my Samsonite | can you hold a Brompton while I look round | don't want to carry this wet jacket"
sri_venkateswara_temple_office:
  darshan:
    aliases: "timings | sanctum_hours"
    description: "when the shrine is open for viewing"
    messages: "what time can we see Lord Balaji | is the sanctum shut in the afternoon | how early do the doors open saturday"
  book_puja:
    aliases: "request ritual | archana"
    description: "arrange a ritual at the temple"
    messages: "an archana in the name of Lakshmi Iyer please | we want Satyanarayana katha in your hall on the 9th | reserve abhishekam for my father's birthday"
  puja_items:
    aliases: "samagri list | what_to_bring"
    description: "what to bring for a ritual"
    messages: "how many coconuts should we carry for the homam | do we supply the ghee and betel leaves | Pandit Sharma mentioned a list of things to buy"
  home_visit:
    aliases: "priest callout | offsite_ceremony"
    description: "ask a priest to come to the user's house"
    messages: "can Pandit Sharma come to Wembley for our griha pravesh | we need the new flat blessed | send a priest to ours for the naming"
  festivals:
    aliases: "holy days | utsav_dates"
    description: "dates and plans for holy days"
    messages: "which day are you marking Diwali | is there garba for Navratri | programme for Ganesh Chaturthi"
  dress_code:
    aliases: "attire | what_to_wear"
    description: "suitable clothing for worshippers"
    messages: "are Levi's acceptable inside | must men be in a dhoti | should I cover my shoulders"
  donate:
    aliases: "hundi | make_offering"
    description: "give money to the temple"
    messages: "I'd like to give 501 towards the new gopuram | put fifty in for the roof from the Reddy family | how can I contribute monthly"
  receipt:
    aliases: "donation proof | giving_statement"
    description: "get a record of money already given"
    messages: "my accountant needs proof of what I gave | Mr Nair never sent paperwork for my 501 | statement of last year's offerings please"
  seva:
    aliases: "volunteer | help_out"
    description: "offer time to help"
    messages: "I can string garlands on fridays | need hands for Janmashtami cleanup | my son would like to help at the shoe stand"
corn_exchange_market_office:
  traders:
    aliases: "who sells | stall_finder"
    description: "which stall carries a thing"
    messages: "anyone here cut Yale keys | who does Liberty fabric | is there someone with Pokemon cards"
  market_days:
    aliases: "when is it on | schedule"
    description: "the days on which trading happens"
    messages: "are you on this Good Friday | when's the next Vintage Sunday | is Butter Row trading tomorrow"
  apply_pitch:
    aliases: "become a trader | new_stall"
    description: "ask to start selling here"
    messages: "I make soap and want a table | could Bramble Ceramics get a spot on saturdays | sign me up to sell at the Night Bazaar"
  pitch_fees:
    aliases: "stall rent | cost_to_trade"
    description: "what a stall costs"
    messages: "how much is three metres on Butter Row | what do you charge casual sellers | is a corner dearer"
  swap_pitch:
    aliases: "move stall | relocate"
    description: "a trader wants a different spot"
    messages: "can I have Dot's place now she's retired | nobody walks past row F, move me | I'd rather be by the Vicar Lane doors"
  absence:
    aliases: "not trading | skip_week"
    description: "a trader will not attend"
    messages: "Khan Textiles won't be in saturday | got flu, leaving the shutters down | we're at a wedding on the 8th so count us out"
  insurance:
    aliases: "liability cover | required_policy"
    description: "the cover that sellers must hold"
    messages: "is five million public liability enough | does NMTF membership cover me | will you accept my AXA certificate"
  report_fakes:
    aliases: "counterfeit | dodgy_goods"
    description: "flag counterfeit goods on a stall"
    messages: "those Nikes on stall 22 are knockoffs | the Chanel I bought here is coloured water | bloke by the clock has bootleg AirPods"
  busking:
    aliases: "street performer | perform_permit"
    description: "permission to perform on site"
    messages: "can I play my fiddle by the fountain | I'm a juggler, may I pass a hat round | Otley Morris would like to dance outside for tips"
meridian_convention_centre_desk:
  agenda:
    aliases: "programme | session_times"
    description: "when talks take place"
    messages: "when is Dr Osei's keynote | what follows lunch at DevSummit | what time is Scaling Postgres"
  which_hall:
    aliases: "session location | find_room"
    description: "where a talk is held"
    messages: "where is Dr Osei speaking | how do I reach the Faraday Suite | is Scaling Postgres upstairs"
  speakers:
    aliases: "presenters | lineup"
    description: "who is presenting"
    messages: "is anyone from Siemens presenting | who is Marta Kovacs | who's on the closing panel"
  badge_pickup:
    aliases: "registration | collect_pass"
    description: "collect a delegate pass"
    messages: "Liam Chen from Oracle, just arrived, need my lanyard | where do I collect my pass | can I get my credentials the night before"
  badge_typo:
    aliases: "reprint | wrong_name"
    description: "details on the pass are wrong"
    messages: "it says Steven and I'm Stephen | my lanyard shows IBM but I'm at Red Hat now | you printed Mr instead of Dr"
  exhibitors:
    aliases: "booth list | expo_floor"
    description: "which companies have stands"
    messages: "does Salesforce have a stand | booth number for Bosch | who's showing in the startup zone"
  get_slides:
    aliases: "download deck | talk_materials"
    description: "an attendee wants someone's presentation"
    messages: "can I have a copy of Marta Kovacs's deck | missed the keynote, is the PDF online | send me the charts Dr Osei showed"
  upload_slides:
    aliases: "submit deck | speaker_files"
    description: "a speaker hands in their own presentation"
    messages: "I'm on at three, who takes my PowerPoint | here's the final version of my talk | got my deck on a USB for the Faraday tech"
  av_problem:
    aliases: "tech help | projector_down"
    description: "sound or picture has failed"
    messages: "the Shure mic keeps cutting out | screen's gone blue in Hall 2 | nobody at the back of Faraday can hear"
velvet_comb_salon:
  colour:
    aliases: "book dye | tint_appointment"
    description: "book a hair colouring service"
    messages: "balayage with Simone on the 12th please | my roots need doing this week | get me in to go copper"
  patch_test:
    aliases: "allergy check | skin_test"
    description: "the allergy check required before dyeing"
    messages: "do I need the dab behind the ear first | never had Wella before, will you check I'm not allergic | does it have to be 48 hours ahead"
  reaction:
    aliases: "irritation | report_side_effect"
    description: "report discomfort after a treatment"
    messages: "my scalp's been burning since Simone bleached it | came up in a rash after the Majirel | eyelids puffy from yesterday's tint"
  aftercare:
    aliases: "maintenance tips | home_care"
    description: "how to look after hair following a service"
    messages: "how soon can I wash after a Brazilian Blowout | should I use Olaplex weekly | what stops blonde going brassy"
  how_long:
    aliases: "duration | time_in_chair"
    description: "the time a service takes"
    messages: "will knotless braids take all day | if Yuki starts at one am I out by three | hours needed for full foils"
  how_much:
    aliases: "price list | cost"
    description: "the price of a service"
    messages: "what does Yuki charge for a bob | are Great Lengths extensions over 400 | blow dry price"
  cancel:
    aliases: "call off | drop_appointment"
    description: "call off an appointment"
    messages: "tell Simone I can't come friday | scrap my two o'clock | take me out of Yuki's diary"
  cancel_policy:
    aliases: "notice period | no_show_terms"
    description: "asking about the terms for calling off"
    messages: "would I lose my deposit if I pulled out | how much notice do you need | what happens when people don't turn up"
  bridal:
    aliases: "wedding hair | big_day"
    description: "styling for a wedding party"
    messages: "getting married at Hedsor House in June, do you come out | updos for me and four maids of honour | can Yuki do a trial with my veil"
whitman_college_dorm_desk:
  lockout:
    aliases: "let me in | key_inside"
    description: "a resident cannot get into their room"
    messages: "door shut behind me in Baker 304 | I'm in the hall in a towel with no key | Jess left and took the only fob"
  repair:
    aliases: "work order | something_broken"
    description: "report a new fault"
    messages: "radiator's cold in Emerson 12 | the Speed Queen in the basement is leaking | my blind fell down"
  repair_eta:
    aliases: "work order status | when_fixed"
    description: "when a reported fault will be dealt with"
    messages: "told you about the sink monday, when's someone coming | any update on ticket 882 | is Facilities still due at Emerson today"
  roommate:
    aliases: "who am i with | assignment_info"
    description: "find out who shares the user's room"
    messages: "who am I living with this fall | did I get paired with Hannah Cho | name of the other guy in Baker 304"
  room_change:
    aliases: "transfer | move_dorms"
    description: "ask to live somewhere else"
    messages: "get me out of Baker, I want Thoreau House | can I switch to a single | Kyle and I can't live together any more"
  noise:
    aliases: "too loud | disturbance"
    description: "complain about a racket"
    messages: "310 is blasting Drake at 2am | Sigma Chi guys are yelling in the stairwell | can't sleep, party upstairs"
  quiet_hours:
    aliases: "noise policy | curfew_rules"
    description: "when residents must keep it down"
    messages: "how late can I practice trumpet | when do we have to keep it down in finals week | is the cutoff midnight on saturdays"
  banned_items:
    aliases: "can i have | prohibited"
    description: "what may not be kept in rooms"
    messages: "is a Keurig allowed | can I have Yankee Candles if I never light them | are hoverboards ok in Emerson"
  move_in:
    aliases: "arrival day | first_day_logistics"
    description: "arrangements for arriving at the start of term"
    messages: "what date can freshmen get their keys | where does dad unload the U-Haul | are there carts for hauling boxes up on the first day"
cedar_creek_outlets_concierge:
  deals:
    aliases: "sales | offers"
    description: "current discounts in the stores"
    messages: "anything marked down at Coach | is Nike doing 40 off | best Labor Day bargains"
  coming_soon:
    aliases: "new openings | future_stores"
    description: "stores that have yet to open"
    messages: "when does Lululemon launch here | what's going in where Gap was | heard you're getting an Arc'teryx"
  points:
    aliases: "rewards balance | my_total"
    description: "see the loyalty balance"
    messages: "what's my Cedar Club total | how close am I to Gold | how many have I racked up"
  redeem:
    aliases: "spend points | claim_reward"
    description: "exchange loyalty points for something"
    messages: "trade 500 for the Ralph Lauren coupon | I'll take the free tote with my stars | cash in my Cedar Club rewards"
  missing_points:
    aliases: "not credited | add_receipt"
    description: "a purchase earned no loyalty credit"
    messages: "spent 200 at Kate Spade and got nothing on my account | my Adidas receipt never showed up in Cedar Club | cashier forgot to scan my app"
  stroller:
    aliases: "kiddie cart | borrow_buggy"
    description: "borrow something to push a child in"
    messages: "left our Bugaboo at home, got a loaner | my toddler won't walk any further | where are those fire truck carts for kids"
  restrooms:
    aliases: "toilets | wc"
    description: "the nearest toilet"
    messages: "closest ladies room to Banana Republic | my kid needs to pee | is there a men's by Columbia"
  spill:
    aliases: "cleanup | hazard"
    description: "report a mess on the floor"
    messages: "someone dropped a Frappuccino outside Guess | broken glass by the fountain | big puddle at Tommy Hilfiger, somebody will slip"
  jobs:
    aliases: "hiring | vacancies"
    description: "work available at the centre"
    messages: "is Under Armour hiring | I'm 17 and want weekend shifts | where can I drop my resume"
mercy_childrens_family_desk:
  parent_stay:
    aliases: "overnight bed | family_accommodation"
    description: "somewhere for a parent to sleep"
    messages: "can I sleep next to Noah tonight | is there room at Ronald McDonald House | we live three hours away and can't go home each evening"
  playroom:
    aliases: "activities | toys"
    description: "things for young patients to do"
    messages: "Ellie's bored stiff, is there a Nintendo Switch | any crafts on Puffin Ward | where can he build Lego"
  therapy_dog:
    aliases: "pet visit | canine_rounds"
    description: "request a visit from the hospital's dog"
    messages: "could Murphy the retriever stop by bed 6 | Noah misses his puppy, any four legged visitors | add Ellie to the Paws for Comfort round"
  request_records:
    aliases: "copy of notes | release_form"
    description: "ask for copies of medical files"
    messages: "I need Noah's chart sent to Boston Children's | can I get her MRI on a disc | a copy of Dr Feld's discharge summary please"
  records_status:
    aliases: "files sent yet | release_progress"
    description: "check on copies already requested"
    messages: "has Boston received the chart yet | signed the release two weeks ago and nothing | is that disc ready"
  discharge:
    aliases: "going home | release_time"
    description: "when a patient can leave"
    messages: "when can we take Ellie home | has Dr Feld signed him out | should grandpa come for us before noon"
  give_toys:
    aliases: "gift donation | drop_off_presents"
    description: "donate playthings to the wards"
    messages: "our Rotary club collected forty Barbies | would you like a boxed PlayStation for the kids | I've knitted teddies for Puffin Ward"
  compliment:
    aliases: "thank staff | praise"
    description: "pass on appreciation"
    messages: "Nurse Abena was an angel | please tell Dr Feld how grateful we are | I want to nominate Carlos for a DAISY Award"
  complaint:
    aliases: "grievance | patient_advocate"
    description: "raise dissatisfaction with care"
    messages: "nobody answered our buzzer for an hour | Dr Moss was rude to my daughter | they mixed up Noah's wristband and I want it looked into"
pelican_cove_boat_dock:
  rent_boat:
    aliases: "self drive | hire_craft"
    description: "take out a boat without crew"
    messages: "we'd like the Boston Whaler for saturday | two Sea-Doos for an hour | a pontoon for eight, I'll drive"
  charter:
    aliases: "skippered trip | hire_captain"
    description: "book an outing with a captain"
    messages: "can Captain Ruiz take us after tarpon | sunset sail for six with crew on the Lady Grace | want someone to run us out to Egmont Key"
  license:
    aliases: "qualification | boater_card"
    description: "what certification a renter needs"
    messages: "do I need any training to drive the Whaler | is my RYA certificate valid here | born in 1995, must I take the safety course"
  bait:
    aliases: "tackle shop | lures"
    description: "fishing supplies for sale"
    messages: "got live shrimp this morning | do you carry Rapala | need a box of frozen squid"
  fish_report:
    aliases: "whats biting | recent_catches"
    description: "what anglers are catching"
    messages: "are the snook biting at the Skyway | what did Captain Ruiz bring in yesterday | any kings running off Anna Maria"
  catch_limits:
    aliases: "bag rules | legal_size"
    description: "which fish may be kept"
    messages: "can I keep a 17 inch redfish | how many snapper per person | is gag grouper in season"
  tow:
    aliases: "broken down | stranded"
    description: "a boat needs bringing back"
    messages: "the Mercury quit near marker 9 | we're aground off Shell Key | out of gas and drifting, come get us"
  pump_out:
    aliases: "holding tank | sewage"
    description: "empty a boat's waste tank"
    messages: "the head is full on Reel Therapy | need the black water emptied at slip 20 | send the honey wagon to my Sea Ray"
  ramp:
    aliases: "slipway | trailer_launch"
    description: "putting in one's own trailered boat"
    messages: "can I put my Bayliner in off the trailer here | is the slipway wide enough for two | where do I back my skiff into the water"
hive_house_studios_reception:
  plans:
    aliases: "tiers | membership_options"
    description: "describe the membership levels"
    messages: "what's the difference between Worker Bee and Queen | is there an evenings only option | what comes with Flex 10"
  upgrade:
    aliases: "bigger plan | move_up"
    description: "switch to a higher tier"
    messages: "bump me from Flex 10 to unlimited | make me Queen from next month | I'm in daily now so give me the full package"
  pause:
    aliases: "freeze | hold_membership"
    description: "suspend membership for a while"
    messages: "on site at Unilever till May, stop billing until then | freeze me for August | having a baby, back in three months"
  give_notice:
    aliases: "terminate | leaving"
    description: "end the membership for good"
    messages: "we're moving to WeWork at month end | Pixel Forge is winding up so close our account | I won't be coming back after June"
  invoice:
    aliases: "bill copy | vat_receipt"
    description: "get a billing document"
    messages: "need March's bill for Xero | send Pixel Forge's VAT paperwork to Anita | PDF of what I paid last quarter"
  podcast_booth:
    aliases: "recording studio | book_mic"
    description: "reserve the recording room"
    messages: "we're taping Founders Unfiltered at four, is it free | need the Rode mics and a soundproof hour | slot for a voiceover tomorrow"
  printer:
    aliases: "copier | scanning"
    description: "help with printing and copying"
    messages: "the Ricoh is jammed | how do I send a PDF to PaperCut | Canon on two is out of toner"
  aircon:
    aliases: "too hot or cold | thermostat"
    description: "ask for the temperature to be adjusted"
    messages: "we're freezing in Studio 8 | can you turn the Daikin down | it's a sauna on the mezzanine"
  intro:
    aliases: "networking | connect_me"
    description: "be put in touch with another member"
    messages: "is anyone in the building a Shopify developer | could you connect me with Leila at Northstar Ventures | I'd love to meet other illustrators here"
regent_street_valet_garage:
  fetch_car:
    aliases: "bring it round | retrieve"
    description: "have the valet bring the vehicle out"
    messages: "bring the grey Audi round, tag 58 | leaving the Langham in ten, have it out front | ready for my Lexus"
  car_eta:
    aliases: "how much longer | retrieval_status"
    description: "when an already requested vehicle will appear"
    messages: "asked for the Audi twenty minutes ago | is Mateo on his way up with it | how much longer for tag 58"
  lost_stub:
    aliases: "no claim ticket | missing_tag"
    description: "the claim ticket has gone missing"
    messages: "can't find the slip Mateo gave me | think my ticket went in the bin at Selfridges | no tag on me, will ID do"
  damage:
    aliases: "scratch claim | dent"
    description: "report harm done to a vehicle"
    messages: "that scrape wasn't on my BMW this morning | someone's kerbed my alloy | the Volvo came back with a cracked mirror"
  validation:
    aliases: "shop stamp | partner_discount"
    description: "which businesses cover the parking charge"
    messages: "does Liberty stamp my ticket | is it free if I've been to Dr Shah's clinic | do Palladium audiences get money off"
  ev:
    aliases: "chargers | plug_in"
    description: "charging an electric vehicle while parked"
    messages: "can you plug in my Tesla while I'm out | any Type 2 sockets down there | my Polestar is on eight percent"
  monthly_permit:
    aliases: "season ticket | contract_parking"
    description: "take a regular space"
    messages: "I live on Conduit Street and want a bay all year | Hartley and Co needs three regular spots | start me on a season ticket"
  change_plate:
    aliases: "update vehicle | new_reg"
    description: "change the vehicle on an account"
    messages: "sold the Golf, I'm in a Kia now | my reg is LD72 PWA from monday | swap the Mini for the Skoda on my permit"
  tipping:
    aliases: "gratuity | thank_the_valet"
    description: "giving the attendant something extra"
    messages: "is a fiver normal for Mateo | can I add a bit for the driver | is gratuity included"
tenpin_palace_events_line:
  kids_party:
    aliases: "birthday booking | child_celebration"
    description: "book a child's birthday"
    messages: "Oscar turns eight on the 20th, twelve friends coming | we'll take the Mini Strikers package | a Minecraft themed do for my daughter"
  corporate:
    aliases: "work social | team_building"
    description: "book a company outing"
    messages: "forty from KPMG on a thursday night | our sales team wants a tournament | Christmas do for Barratt's site office"
  headcount:
    aliases: "change numbers | update_guests"
    description: "alter how many are coming"
    messages: "make it fifteen not twelve for Oscar | three of the KPMG lot dropped out | two cousins are joining us"
  decorations:
    aliases: "balloons | theme_rules"
    description: "what may be put up for a party"
    messages: "can we hang a Spider-Man banner | is confetti ok | may I come early with Bluey bunting"
  pay_deposit:
    aliases: "secure booking | down_payment"
    description: "pay to hold the date"
    messages: "ready to put the fifty down for the 20th | send me the link to secure Oscar's slot | I'll settle the upfront bit now"
  deposit_refund:
    aliases: "money back | return_down_payment"
    description: "get the advance payment returned"
    messages: "we called it off so I want my fifty back | Sharon promised to return what I put down | please repay the advance to KPMG"
  arcade:
    aliases: "amusements | game_machines"
    description: "which video games and machines there are"
    messages: "do you have Mario Kart | is Dance Dance Revolution still there | any air hockey or pinball"
  prizes:
    aliases: "ticket counter | redemption"
    description: "what winnings can be swapped for"
    messages: "what can Oscar get for 800 tickets | how many for the giant Pikachu | any Nerf guns left on the winners shelf"
  lost_property:
    aliases: "left behind | missing_item"
    description: "something was left at the venue"
    messages: "Oscar's North Face is still by lane 9 I think | anyone hand in Ray-Bans | went home in your shoes and forgot my Vans"
