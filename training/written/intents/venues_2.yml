delacroix_fine_art_dealers:
  available:
    aliases: "still for sale | in_stock"
    description: "whether a piece is unsold"
    messages: "has Red Estuary gone | any Bridget Riley screenprints left | is that a red dot on the small Nakamura"
  price:
    aliases: "how much | asking_figure"
    description: "what a piece costs"
    messages: "what are you asking for Red Estuary | how much is the Miro lithograph | is the bronze hare under ten grand"
  make_offer:
    aliases: "bid | negotiate"
    description: "propose a lower sum"
    messages: "would you take 4000 for the Nakamura | tell Celine I'll go to six and a half | nine thousand for the pair, final"
  hold:
    aliases: "reserve piece | first_refusal"
    description: "keep a work aside for a buyer"
    messages: "don't sell Winter Orchard before friday | keep the Miro aside until my husband sees it | I want first refusal on the hare"
  provenance:
    aliases: "ownership history | authenticity"
    description: "where a work came from and whether it is genuine"
    messages: "who owned the Chagall before | did it come through Christie's | is there a certificate from the Piper estate"
  valuation:
    aliases: "appraise mine | whats_it_worth"
    description: "estimate the worth of the user's own piece"
    messages: "inherited a signed Lowry, what might it fetch | could Celine put a figure on my Banksy | found an oil in the attic, worth anything"
  framing:
    aliases: "mount and glaze | frame_order"
    description: "have a picture mounted"
    messages: "can you put the Riley in black oak | I'd like Tru Vue glass on it | needs a cream mount and a gilt surround"
  delivery_status:
    aliases: "track shipment | where_is_my_purchase"
    description: "where a bought work has got to"
    messages: "has Momart collected my painting | Winter Orchard was due tuesday | is the crate on its way to Bath"
  rsvp:
    aliases: "private view | attend_opening"
    description: "reply to an invitation"
    messages: "count me in for the Nakamura opening | Lady Ashcombe will attend with one guest | sorry, can't make thursday's preview"
lotus_hill_zen_temple:
  sittings:
    aliases: "zazen schedule | meditation_times"
    description: "when group meditation happens"
    messages: "what time is morning zazen | does the zendo open wednesday evenings | when do you all meditate on sunday"
  first_visit:
    aliases: "newcomer | what_to_expect"
    description: "a beginner asks what happens"
    messages: "never been, do I just walk in | I'm not Buddhist, will I be out of place | am I supposed to bow when I come in"
  posture:
    aliases: "how to sit | body_advice"
    description: "advice on sitting comfortably"
    messages: "my legs go numb in half lotus | would a seiza bench help my knees | what do I do with my hands"
  retreat_signup:
    aliases: "register sesshin | book_retreat"
    description: "take a place on a residential retreat"
    messages: "put me down for Rohatsu | I'd like to do the silent week in April | one place on Sister Mai's weekend"
  retreat_packing:
    aliases: "what to bring | kit_list"
    description: "what to take on retreat"
    messages: "do I need my own zafu for Rohatsu | are sheets provided for the silent week | should I bring robes"
  dokusan:
    aliases: "teacher interview | meet_abbot"
    description: "ask for a private meeting with the teacher"
    messages: "could I speak with Roshi Tanaka alone | I'd like ten minutes with the abbot about my koan | does Sister Mai have a one to one free"
  talks:
    aliases: "dharma recordings | teisho_archive"
    description: "find past teachings"
    messages: "is Roshi's lecture on the Heart Sutra online | missed sunday's teaching about Dogen | transcript of the Genjokoan series"
  memorial:
    aliases: "service for the dead | remembrance"
    description: "arrange a rite for someone who has died"
    messages: "it will be 49 days since my mother passed | could you chant for Kenji Mori | we'd like to mark a year since grandfather died"
  garden:
    aliases: "grounds | visit_outdoors"
    description: "seeing the temple grounds"
    messages: "are the cherry trees in blossom | can we stroll round the koi pond | is the Moon Bridge path open to the public"
al_noor_mosque_office:
  prayer_times:
    aliases: "salah timetable | jamaat"
    description: "when the daily prayers are held"
    messages: "when is Maghrib today | Fajr iqamah tomorrow | what time is second Jumuah"
  khutbah:
    aliases: "sermon | friday_speaker"
    description: "who gives the sermon and on what"
    messages: "is Sheikh Yusuf speaking this friday | will the sermon be in English or Urdu | what topic is Imam Bilal covering"
  nikah:
    aliases: "marriage | wedding_ceremony"
    description: "arrange a marriage"
    messages: "Aisha and I want to marry in July | can Imam Bilal officiate for my daughter | how many witnesses for our wedding"
  janazah:
    aliases: "funeral | burial"
    description: "arrange a funeral"
    messages: "my father died this morning | we need ghusl arranged for Mrs Rahman | can you help with burial at Gardens of Peace"
  pay_zakat:
    aliases: "give alms | send_charity"
    description: "hand over obligatory charity"
    messages: "here's my 2.5 percent for the year | I want to give fitrana for five people | take 300 for those in need"
  zakat_help:
    aliases: "hardship fund | apply_for_aid"
    description: "the user needs financial support"
    messages: "I can't cover rent this month | widowed with three kids, is there any support | Sister Maryam said I might qualify for a grant"
  madrasah:
    aliases: "quran school | kids_classes"
    description: "religious classes for children"
    messages: "Ibrahim is six and ready to start Qaida | do you run hifz for girls | does Ustadha Hafsa teach at weekends"
  wudu:
    aliases: "ablution area | washing"
    description: "where to wash before praying"
    messages: "where can I do ablution | are there seated taps for the elderly | somewhere for sisters to wash before Asr"
  shahada:
    aliases: "convert | become_muslim"
    description: "someone wishes to embrace the faith"
    messages: "I'm ready to become Muslim | raised Catholic and I want to revert | could Sheikh Yusuf witness my declaration of faith"
st_aldhelms_cathedral_welcome:
  services:
    aliases: "worship times | mass"
    description: "when worship takes place"
    messages: "what time is Evensong | is there Eucharist on Ash Wednesday | when does Midnight Mass begin"
  tower_climb:
    aliases: "roof tour | book_ascent"
    description: "book to go up the tower"
    messages: "two to go up the spire at noon | we'd like to see Great Tom from the top | places on the roof walk saturday"
  tower_safety:
    aliases: "steps and limits | can_i_manage"
    description: "whether someone is fit or old enough to go up"
    messages: "how many steps, I've a bad hip | is seven too young for the spire | are the stairs very narrow, I get claustrophobic"
  baptism:
    aliases: "christening | font_booking"
    description: "arrange a christening"
    messages: "we'd like Poppy christened in spring | could Canon Hughes do our baby at the font | we've chosen godparents and need a date"
  archives:
    aliases: "parish registers | family_history"
    description: "look up old records"
    messages: "was Elias Thorne married here in 1842 | I need a copy of my 1961 christening entry | tracing ancestors from Minster Yard"
  tombs:
    aliases: "monuments | who_is_buried"
    description: "graves in the building"
    messages: "where does Bishop Odo lie | is a Saxon king buried here | looking for the Earl of Pembroke's effigy"
  prayer_request:
    aliases: "intercession | remember_someone"
    description: "ask that someone be prayed for"
    messages: "please remember Margaret Ellis, she has surgery monday | light a candle for my brother | could the Dean mention Tom among the sick"
  choir_audition:
    aliases: "become chorister | voice_trial"
    description: "try out for the choir"
    messages: "my son is eight and sings beautifully, would Dr Finch hear him | any vacancies for a tenor | I'd love to try out for the Aldhelm Singers"
  history:
    aliases: "architecture | about_the_building"
    description: "the building's past"
    messages: "is the nave Norman | what did Cromwell's men destroy | who designed the rose window"
beth_shalom_synagogue_office:
  shabbat_times:
    aliases: "candle lighting | service_schedule"
    description: "when the sabbath and its services begin and end"
    messages: "when is candle lighting this week | what time is Havdalah | does Shacharit start at nine on saturday"
  holiday_seats:
    aliases: "high holy days tickets | reserve_pew"
    description: "reserve places for the High Holy Days"
    messages: "four for Kol Nidre please | the Goldbergs want their usual row for Rosh Hashanah | can my in-laws get tickets for Yom Kippur"
  bar_mitzvah:
    aliases: "coming of age | bnei_mitzvah"
    description: "plan a child's coming of age"
    messages: "Eli turns thirteen next March | which portion will our son read | when does Cantor Weiss start tutoring Josh for his big day"
  yahrzeit_date:
    aliases: "anniversary lookup | when_is_kaddish"
    description: "look up the anniversary of a death"
    messages: "when do I say Kaddish for dad this year | mum died 12 Adar, what day is that | when will Ruth Levin's name be read"
  plaque:
    aliases: "memorial wall | dedicate"
    description: "order a permanent dedication"
    messages: "I'd like Ruth Levin's name in bronze on the wall | a leaf on the Tree of Life for my parents | order an engraving for Zayde"
  dues:
    aliases: "membership cost | annual_fee"
    description: "what membership costs"
    messages: "how much is a year for a family | what do under thirties pay | what would the Kaplans owe to belong"
  dues_relief:
    aliases: "reduced fee | cant_afford"
    description: "ask to pay less"
    messages: "lost my job and can't manage the full amount | could Mr Stein lower ours this year | we're on a pension now, please reduce it"
  rabbi:
    aliases: "clergy meeting | pastoral_chat"
    description: "get time with the rabbi"
    messages: "could Miriam Adler see me this week | I need spiritual guidance about my divorce | is the rabbi free for a chat"
  security:
    aliases: "entry checks | id_at_door"
    description: "checks at the entrance"
    messages: "do visitors need photo ID | will CST search my bag | must I give the guards my cousin's name ahead"
riverside_growers_market_tent:
  in_season:
    aliases: "whats fresh | harvest"
    description: "which crops have come in"
    messages: "are Honeycrisps here yet | too early for Brandywine tomatoes | any peonies this time of year"
  vendor_today:
    aliases: "attendance | are_they_here"
    description: "whether a given seller has come"
    messages: "did Stoltzfus Farm come this morning | is the Bee Kind honey lady there | will Two Goats Soap be around"
  snap:
    aliases: "ebt | food_benefits"
    description: "using government food assistance"
    messages: "can I use EBT here | do you take WIC checks | how does Double Up Food Bucks work"
  csa_signup:
    aliases: "farm share | subscribe_box"
    description: "subscribe to a weekly produce box"
    messages: "I'd like a weekly box from Hollow Oak | start me on a half share | put us down for the summer veg subscription"
  csa_skip:
    aliases: "miss a week | hold_box"
    description: "go without the box for one week"
    messages: "no box for us on the 14th | away next saturday, tell Hollow Oak | give this week's share to the pantry"
  csa_contents:
    aliases: "whats in the box | this_weeks_share"
    description: "what the box holds this week"
    messages: "what's Hollow Oak packing for us | more kohlrabi in my share this week | will the box have eggs"
  compost:
    aliases: "scraps drop off | organic_waste"
    description: "leaving kitchen scraps"
    messages: "can I bring my peelings | do you accept BioBag liners | where do coffee grounds and eggshells go"
  organic:
    aliases: "growing practices | spray_free"
    description: "how the produce is grown"
    messages: "does Stoltzfus spray | is Hollow Oak USDA certified | do any of them use Roundup"
  plant_clinic:
    aliases: "master gardener | garden_advice"
    description: "help with a sick plant"
    messages: "my Meyer lemon is dropping leaves | black spots all over my roses | something's chewing the hostas"
albion_assembly_rooms_hire:
  check_date:
    aliases: "availability | is_it_free"
    description: "whether a hall is free on a day"
    messages: "is the Wedgwood Room taken on 4 October | anything open the second week of May | has anyone got the Great Hall on New Year's Eve"
  capacity:
    aliases: "how many fit | max_numbers"
    description: "how many people a hall holds"
    messages: "will 300 fit in the Great Hall | how many does Wedgwood seat | is the Octagon big enough for eighty"
  quote:
    aliases: "estimate | hire_cost"
    description: "ask what hire would cost"
    messages: "what would two days for the Royal College of Nursing come to | ballpark for the Octagon, evening only | send figures for a 200 person AGM"
  confirm:
    aliases: "go ahead | finalise_booking"
    description: "commit to the hire"
    messages: "the board said yes, lock in 4 October | we'll take it, send Fiona's contract | make our pencilled Octagon firm"
  layout:
    aliases: "seating plan | room_setup"
    description: "say how the furniture should be arranged"
    messages: "cabaret style with ten rounds please | put Wedgwood in a horseshoe | rows facing the stage with a centre aisle"
  load_in:
    aliases: "goods entrance | supplier_access"
    description: "getting equipment into the building"
    messages: "where does the PRG truck unload | is there a freight lift for a Steinway | can our stand builders get in at six"
  livestream:
    aliases: "hybrid | broadcast"
    description: "relay an event to remote viewers"
    messages: "our Singapore office needs to watch on Teams | can you put the keynote out on YouTube | half the delegates will be remote"
  hearing_loop:
    aliases: "assistive listening | t_coil"
    description: "provision for hard of hearing guests"
    messages: "our chair wears Phonak aids, will she follow | does the T setting work in the Octagon | any headsets for partly deaf delegates"
  signage:
    aliases: "branding | banners"
    description: "displaying the organiser's name round the venue"
    messages: "can the Pfizer logo go on the foyer screens | we'd like flags over the King Street door | arrows pointing to TEDxAlbion please"
northgate_infirmary_outpatient_hub:
  blood_test:
    aliases: "phlebotomy | book_bloods"
    description: "arrange to give a sample"
    messages: "Dr Mehta wants my HbA1c done | got a form for thyroid and iron, when can I come | need a phlebotomy slot"
  results:
    aliases: "is it back | test_outcome"
    description: "whether findings are ready"
    messages: "has my biopsy come back | did Dr Mehta get the CT report | any word on last week's ferritin"
  prep:
    aliases: "before my procedure | instructions"
    description: "how to get ready for a test"
    messages: "when do I start the Moviprep | must I fast before the ultrasound | do piercings come out for the MRI"
  referral:
    aliases: "gp letter received | waiting_list"
    description: "whether a GP's request has arrived"
    messages: "did Elm Road Surgery send my letter through | am I on Miss Carver's list yet | my GP wrote to dermatology in January"
  transport:
    aliases: "patient ambulance | need_a_ride"
    description: "book a hospital vehicle"
    messages: "I'm housebound and due at the Renal Unit tuesday | can someone collect Mr Baines from Larch Court | need a stretcher van for my appointment"
  porter:
    aliases: "push me there | escort"
    description: "help getting about inside the building"
    messages: "can someone wheel mum to Fracture Clinic | I'm at the main doors and can't walk to the Jubilee Wing | I'm blind and need taking to level 3"
  pharmacy_ready:
    aliases: "meds status | collect_prescription"
    description: "whether medicines can be collected"
    messages: "is my Humira bagged up | handed in Dr Mehta's script an hour ago | tablets for Baines done yet"
  return_aids:
    aliases: "give back equipment | crutch_drop"
    description: "hand back borrowed equipment"
    messages: "finished with the Zimmer, where does it go | do you want these crutches back | dropping off an Aircast boot"
  update_details:
    aliases: "change address | amend_record"
    description: "change personal information"
    messages: "I've moved to 9 Tennyson Close | my surname is Okoro now | make my daughter Claire next of kin"
lakeshore_tech_library_desk:
  study_room:
    aliases: "group space | book_carrel"
    description: "reserve a place to work"
    messages: "four of us need a whiteboard at six | is a carrel free in Hargrove | get me Pod C for my Zoom interview"
  borrow_laptop:
    aliases: "device loan | tech_checkout"
    description: "take out a computer"
    messages: "my Dell died, got a spare | can I check out a Chromebook | need a MacBook for the afternoon"
  due_date:
    aliases: "when to return | loan_end"
    description: "when a loan must come back"
    messages: "when do you need Gray's Anatomy back | how long have I got on the Chromebook | is Stewart's Calculus late yet"
  renew:
    aliases: "keep longer | extend_loan"
    description: "keep an item for longer"
    messages: "two more weeks with Stewart's Calculus please | not finished with Middlemarch | let me keep the Foucault through finals"
  fines:
    aliases: "what i owe | late_fees"
    description: "see overdue charges"
    messages: "what do I owe for Middlemarch | any charges on my account | the Bursar says I have a debt with you, how much"
  ill:
    aliases: "interlibrary loan | get_from_elsewhere"
    description: "request an item from another library"
    messages: "only Purdue has it, can you get it sent | order Braudel volume two from another campus | WorldCat shows a copy at Oberlin and I need it"
  databases:
    aliases: "e-resources | journal_access"
    description: "getting into online journals"
    messages: "JSTOR wants me to pay | do we subscribe to Scopus | how do I read Nature from home"
  citing:
    aliases: "references | bibliography_help"
    description: "help formatting sources"
    messages: "how do I put a podcast in APA | Chicago footnote for three authors | Zotero is mangling my bibliography"
  thesis_deposit:
    aliases: "submit dissertation | repository_upload"
    description: "hand in a finished dissertation"
    messages: "Professor Wu signed off, where does my PhD go | do I upload to ProQuest myself | here's the bound copy of my master's"
ironbridge_campus_sports_desk:
  court:
    aliases: "book a court | racket_slot"
    description: "reserve a playing court"
    messages: "squash at six for me and Anil | badminton in the Telford Hall tomorrow | we want an hour of padel"
  classes:
    aliases: "fitness timetable | group_exercise"
    description: "see the exercise timetable"
    messages: "when's BodyPump | does Kirsty still teach Zumba | any yoga on wednesday lunchtime"
  class_cancel:
    aliases: "drop my spot | unbook"
    description: "give up a place in a session"
    messages: "take me off tonight's spin | can't make Kirsty's 7am | someone else can have my BodyPump place"
  induction:
    aliases: "gym orientation | first_session"
    description: "be shown how to use the gym"
    messages: "never touched a Technogym machine, can someone show me | I'm new and they said I need the safety walkthrough | book my intro with Callum"
  borrow_kit:
    aliases: "equipment loan | lend_me"
    description: "borrow sports gear"
    messages: "got a spare Yonex racket | we need bibs and a ball | can I take a TRX for an hour"
  fixtures:
    aliases: "upcoming matches | varsity_schedule"
    description: "when university teams play"
    messages: "when do we play Loughborough | is the netball home or away | kickoff for Varsity"
  scores:
    aliases: "match results | did_we_win"
    description: "how university teams did"
    messages: "did we beat Durham | how did the women's eight do at Henley | what did the hockey finish"
  physio:
    aliases: "injury clinic | sports_therapy"
    description: "get an injury seen"
    messages: "rolled my ankle against Bath | can Meera look at my hamstring | shoulder clicks when I bench"
  alumni:
    aliases: "graduate access | former_students"
    description: "whether former students may use the centre"
    messages: "I finished in 2019, can I still train here | does my access stop after graduation | is there a rate for Old Ironbridgians"
blue_reef_aquarium_entrance:
  tickets:
    aliases: "buy entry | admission"
    description: "buy admission"
    messages: "two adults and a child for eleven | get the Morales family in on sunday | I'll take one senior"
  change_slot:
    aliases: "rebook entry | different_day"
    description: "move an existing visit"
    messages: "can our 11am become 2pm | Sofia's poorly, shift us to next week | picked the wrong sunday by mistake"
  reentry:
    aliases: "hand stamp | come_back_in"
    description: "whether one can leave and return"
    messages: "can we pop to Costa and come back | is the wristband good all day if we go out | need something from the car, will you let me in again"
  touch_pool:
    aliases: "hands on | rockpool"
    description: "handling sea creatures"
    messages: "can the kids stroke a ray | is holding a starfish allowed | when can we feel the anemones at Rocky Shore"
  shark_dive:
    aliases: "scuba experience | get_in_the_tank"
    description: "go in the big tank"
    messages: "I'm PADI certified and want to swim with the sand tigers | can my husband go in the cage | book me underwater in Ocean Tank"
  sleepover:
    aliases: "overnight | night_at_the_reef"
    description: "spend the night in the building"
    messages: "can the 4th Hove Brownies camp in the tunnel | do we bring pillows for Snooze with the Sharks | my son wants to stay till morning"
  quiet_session:
    aliases: "sensory friendly | autism_hour"
    description: "calmer visits for sensitive guests"
    messages: "my son is autistic and hates crowds | is there a morning with the sound off | when do you dim things for Sunflower lanyard visitors"
  identify:
    aliases: "what was that | name_the_fish"
    description: "name a creature the visitor saw"
    messages: "what's the blue one that looks like Dory | pink smiley thing with frilly gills | that flat spotty one in Coral Cave, what's it called"
  souvenir_photo:
    aliases: "get my picture | photo_download"
    description: "obtain the picture taken on entry"
    messages: "where's the green screen shot of us | my Picsolve code won't load | can I still buy the snap with Finn the mascot"
old_mill_antiques_arcade:
  looking_for:
    aliases: "item search | anyone_got"
    description: "a shopper seeks a kind of object"
    messages: "any dealers with Clarice Cliff | I collect Dinky Toys | after an Ercol daybed"
  sell_item:
    aliases: "will you buy | offer_goods"
    description: "the user offers one thing for sale"
    messages: "would anyone buy my Omega Seamaster | got a Moorcroft vase I'd part with | cash for grandad's Hornby set"
  house_clearance:
    aliases: "empty a property | estate_buyout"
    description: "have a whole home emptied"
    messages: "Aunt Vera's bungalow needs emptying | can you take everything from a four bed in Ludlow | probate's through and the whole lot must go"
  best_price:
    aliases: "haggle | trade_discount"
    description: "ask a dealer to come down"
    messages: "would Mr Finch do eighty on the barometer | any wiggle room on the Lalique | it's tagged 240, knock a bit off"
  rent_cabinet:
    aliases: "dealer space | take_a_unit"
    description: "take display space as a dealer"
    messages: "I deal in Bakelite and want a glass case | is unit 14 going spare | I'd like a shelf here for my medals business"
  my_sales:
    aliases: "dealer takings | what_sold"
    description: "a dealer asks what of theirs has sold"
    messages: "did anything go from unit 9 this week | has my Whitefriars vase shifted | Finch here, what have I taken in May"
  payout:
    aliases: "settlement date | when_paid"
    description: "when dealers receive their money"
    messages: "when do May's takings reach me | is Brenda doing the cheques friday | what day do dealers get settled up"
  restorer:
    aliases: "repairs | mend_antique"
    description: "find someone to mend an old piece"
    messages: "my Vienna regulator has stopped | who can recane a Thonet chair | chipped my Royal Doulton, can it be saved"
  prop_hire:
    aliases: "borrow for filming | short_loan"
    description: "borrow stock for a production"
    messages: "ITV needs fifties telephones for a week | could we borrow a Chesterfield for The Mousetrap | want some trunks just for a Vogue shoot"
harbour_square_resident_parking:
  visitor_pass:
    aliases: "guest parking | day_permit"
    description: "let a guest park"
    messages: "my sister's bringing her Fiat for the weekend | British Gas need somewhere for the van tomorrow | register Nan's Micra for today"
  passes_left:
    aliases: "guest allowance | remaining_days"
    description: "how many guest days remain"
    messages: "how many guest days have I still got | is Flat 12 out of scratchcards | enough remaining for Nan to stay a week"
  my_bay:
    aliases: "allocated space | which_is_mine"
    description: "which space belongs to the user"
    messages: "just moved into 8 Drake House, where do I park | am I B14 or B41 | which spot goes with the penthouse"
  bay_taken:
    aliases: "someone in my space | unauthorised_car"
    description: "another vehicle is in the user's space"
    messages: "there's a white Range Rover in B14 again | came home and an Ocado van has my spot | a stranger's parked where I should be"
  fob:
    aliases: "gate remote | clicker"
    description: "trouble with the entry remote"
    messages: "my clicker won't open the Quay Lane shutter | the FAAC remote went through the wash | need a second zapper for my wife"
  bike_store:
    aliases: "cycle cage | rack_space"
    description: "somewhere to keep a bicycle"
    messages: "where can I lock my Trek | is there room for a cargo trike | I'd like a hook in the cycle cage"
  cctv:
    aliases: "footage request | camera_check"
    description: "ask for camera recordings"
    messages: "someone keyed my Honda, was it filmed | PC Doyle wants tuesday's footage | can you look back at level 2 around midnight"
  sublet:
    aliases: "rent out my space | let_bay"
    description: "whether a space can be let to others"
    messages: "can I list mine on JustPark | I don't drive, may a colleague pay me for it | ok to charge Mr Lowe for using B14"
  closures:
    aliases: "planned works | shut_dates"
    description: "when parts of the garage are out of use"
    messages: "when is level 1 being resurfaced | do we have to be out for the jet wash | is the Quay Lane ramp blocked during the regatta"
gentlemans_quarter_barber_academy:
  be_a_model:
    aliases: "free cut | practice_head"
    description: "volunteer to be practised on"
    messages: "your trainees can have a go at my hair | need any heads for thursday's exam | happy to let a student shave me"
  courses:
    aliases: "training options | what_do_you_teach"
    description: "which training is offered"
    messages: "do you teach City and Guilds level 2 | anything for hairdressers who want to learn clippers | what does Razor Masterclass cover"
  apply:
    aliases: "enrol | take_a_place"
    description: "sign up to train"
    messages: "put me on the September intake | I want a place in Razor Masterclass | Jordan Mensah, ready to start the diploma"
  tuition:
    aliases: "course fees | cost_to_train"
    description: "the cost of training"
    messages: "how much is the twelve week diploma | what does Razor Masterclass come to | is the 3000 including VAT"
  kit_list:
    aliases: "tools needed | what_to_buy"
    description: "tools a student must own"
    messages: "do I need Wahl Magic Clips on day one | will Andis trimmers do | which scissors should I turn up with"
  hours_logged:
    aliases: "time completed | floor_record"
    description: "training time done so far"
    messages: "how much floor time have I done | did Sal record my saturday | what's my total since January"
  hours_needed:
    aliases: "time remaining | left_to_qualify"
    description: "training time still required"
    messages: "how far off qualifying am I | how many more shifts before Sal signs me off | what's left until I hit 500"
  certificate:
    aliases: "diploma copy | proof_of_training"
    description: "get proof of qualification"
    messages: "Ruffians want proof I passed | my VTCT diploma never arrived | need something to frame showing I qualified"
  chair_rental:
    aliases: "freelance spot | booth_rent"
    description: "a qualified barber wants a place to work from"
    messages: "I've my own clients and need a station | could I work self employed from your Soho shop | any booth going three days a week"
szabo_thermal_baths_lobby:
  pools:
    aliases: "facilities | which_baths"
    description: "what baths there are"
    messages: "is there a cold plunge | tell me about the Octagon under the dome | anything outdoors with jets"
  minerals:
    aliases: "water composition | whats_in_it"
    description: "what the spring water contains"
    messages: "why does it smell of sulphur | is the Matyas spring high in magnesium | how much calcium is in there"
  is_it_safe:
    aliases: "health warnings | contraindications"
    description: "whether someone with a condition may bathe"
    messages: "I'm five months pregnant, can I go in | ok with a Medtronic pacemaker | should I avoid the hot one with high blood pressure"
  massage:
    aliases: "book treatment | bodywork"
    description: "book a hands-on treatment"
    messages: "an hour of Swedish with Katalin | my back's in knots, who's free | two for the Royal Hammam scrub and rub"
  ladies_day:
    aliases: "single sex sessions | women_only"
    description: "sessions for women alone"
    messages: "when are there no men | is tuesday still female only | my mother won't bathe in mixed company"
  towels:
    aliases: "robe hire | linen"
    description: "borrowing something to dry off with"
    messages: "brought nothing to dry myself with | can I rent a bathrobe | are sheets included with the Gellert package"
  cabin:
    aliases: "private changing | cubicle"
    description: "get a private changing space"
    messages: "I'd rather not undress in front of others | can we have our own cubicle | swap my locker for a private changing room"
  overstay:
    aliases: "extra time charge | late_exit"
    description: "what happens when the paid time is exceeded"
    messages: "what if we go past our two hours | dozed off in the Salt Room, will I be charged more | is there a grace period at the turnstile"
  crowds:
    aliases: "how busy | best_time"
    description: "how full the baths get"
    messages: "is it packed right now | when is the Octagon emptiest | will there be a queue on St Stephen's Day"
pacific_expo_exhibitor_services:
  my_booth:
    aliases: "stand number | our_location"
    description: "where the user's own stand is"
    messages: "where have you put Kestrel Robotics | are we in Hall C or D | what number did we get for PackExpo"
  order_power:
    aliases: "electrics | add_socket"
    description: "order an electrical supply"
    messages: "we need three phase for the KUKA arm | two more outlets at 418 | run a 20 amp line to our demo table"
  furniture:
    aliases: "tables and chairs | rent_fittings"
    description: "rent fittings for a stand"
    messages: "four stools and a counter for 418 | can we get a brochure rack | a white Barcelona sofa if you have one"
  ship_to:
    aliases: "freight address | how_to_send"
    description: "how to send goods to the show"
    messages: "what goes on the FedEx label | address for the advance warehouse | how early can our pallets arrive"
  freight_status:
    aliases: "where are my crates | shipment_arrived"
    description: "whether sent goods have turned up"
    messages: "UPS says delivered but our stand is bare | have Kestrel's crates reached the dock | still missing one Pelican case"
  lead_scanner:
    aliases: "badge reader | capture_device"
    description: "get a device to record visitors"
    messages: "we want to zap attendee badges | two Cvent handhelds please | how do we capture contacts from people stopping by"
  export_leads:
    aliases: "download contacts | get_scans"
    description: "retrieve the contacts collected"
    messages: "send yesterday's scans as a CSV | push everyone we met into HubSpot | I need the list of who visited 418"
  teardown:
    aliases: "move out | dismantle_time"
    description: "when and how to pack up"
    messages: "can we start packing before four on friday | when do empty crates come back | what's the deadline to clear Hall C"
  sponsorship:
    aliases: "advertise | promo_packages"
    description: "pay for extra exposure"
    messages: "we'd like Kestrel on the lanyards | is the Platinum tier taken | could our name go on the opening reception"
clover_lane_petting_zoo:
  pony_rides:
    aliases: "saddle up | riding"
    description: "children riding the ponies"
    messages: "can Isla have a go on Toffee | is three old enough to sit on the Shetland | when do you saddle up"
  lambing:
    aliases: "bottle feeding | spring_lambs"
    description: "seeing and feeding newborn sheep"
    messages: "have the Herdwicks given birth | can we bottle feed the orphans at Easter | any ewes due this week"
  feed_bags:
    aliases: "buy pellets | animal_snacks"
    description: "buy food to give the animals"
    messages: "two cups of pellets for the goats | where do I get something to give the alpacas | we've run out of duck corn"
  bitten:
    aliases: "first aid | injury_report"
    description: "someone was hurt by an animal"
    messages: "Gerald the goose got my son's finger | a rabbit nipped Isla and it's bleeding | the donkey took a chunk out of my arm"
  hygiene:
    aliases: "handwashing | germs"
    description: "avoiding infection round animals"
    messages: "is Carex gel enough after the pigs | worried about E coli with a baby | where are the sinks by Bunny Barn"
  rehome:
    aliases: "take my pet | surrender"
    description: "the user wants the farm to take in an animal"
    messages: "could you take our two guinea pigs | neighbours hate my cockerel, do you want him | our micro pig got huge and can't stay"
  buy_animal:
    aliases: "livestock for sale | take_one_home"
    description: "the user wants to purchase an animal"
    messages: "are any of the Silkie hens for sale | we'd like a pair of Pygmy goats for our paddock | how much for a Netherland Dwarf"
  mobile_farm:
    aliases: "come to us | outreach"
    description: "have animals brought to another place"
    messages: "could you bring rabbits to Rosewood Care Home | we want a donkey at St Mary's nativity | do the alpacas do village fetes"
  footwear:
    aliases: "mud | what_shoes"
    description: "what to wear underfoot"
    messages: "do we need wellies | will Crocs survive the paddock | too boggy for white Nikes"
eastfield_galleria_tenant_office:
  dock_slot:
    aliases: "book delivery | loading_bay"
    description: "reserve a time at the loading bay"
    messages: "Zara has a lorry coming at six tomorrow | need twenty minutes for DPD to unload | six pallets for Superdrug on thursday"
  contractor_permit:
    aliases: "works approval | permit_to_work"
    description: "get tradespeople authorised"
    messages: "our shopfitters want to drill on sunday night | ADT are sending an engineer, what do they sign | need clearance for welding in unit 31"
  permit_status:
    aliases: "approved yet | works_decision"
    description: "whether a works request was approved"
    messages: "has Graham signed off our shopfitters | sent the risk assessment monday, are we cleared | any answer on the welding request"
  footfall:
    aliases: "visitor numbers | traffic_stats"
    description: "how many shoppers came"
    messages: "how many came through on Black Friday | was saturday up on last year | door counts for the Next end"
  shoplifter:
    aliases: "theft | call_security"
    description: "report stealing"
    messages: "man in a grey hoodie just ran out of Boots with perfume | two girls pulling tags off in River Island | someone's pocketed a Garmin from our display"
  leak:
    aliases: "water ingress | drip"
    description: "report water coming in"
    messages: "ceiling's dripping in the Clarks stockroom | burst pipe behind unit 12 | rain is pouring through the skylight over Vodafone"
  waste:
    aliases: "bins | recycling"
    description: "getting rid of shop rubbish"
    messages: "where does our cardboard go | when do Biffa collect | we've thirty broken mannequins to chuck"
  fire_drill:
    aliases: "evacuation practice | assembly_point"
    description: "evacuation tests and procedure"
    messages: "when's the next practice evacuation | where do Primark staff assemble | are the sirens on wednesday just a test"
  service_charge:
    aliases: "common costs | maintenance_bill"
    description: "questions on the shared running costs"
    messages: "why has our share of cleaning gone up | breakdown of the Savills quarterly bill | are we paying towards the new escalators"
kings_lock_canal_basin:
  water_point:
    aliases: "fill tank | fresh_water"
    description: "where to take on drinking water"
    messages: "where's the nearest tap for Rosie May | tank's dry, can we fill up with you | will a Hozelock fitting go on your standpipe"
  elsan:
    aliases: "toilet disposal | cassette_emptying"
    description: "where to empty a portable toilet"
    messages: "my Thetford is full | where can I tip the cassette | somewhere to empty the Porta Potti"
  stoppages:
    aliases: "canal closures | navigation_notices"
    description: "closures on the waterway"
    messages: "is the Hatton flight open | can we get through Braunston Tunnel this week | has the breach at Middlewich been mended"
  cruise_time:
    aliases: "how long to | journey_estimate"
    description: "how long a trip by canal takes"
    messages: "how many hours to Foxton | can we make Banbury by dark | is the Warwickshire Ring doable in a week"
  lock_howto:
    aliases: "working the gates | paddles_help"
    description: "how to operate a lock"
    messages: "which paddles do I wind first going up | never used a windlass | how do I stay clear of the cill"
  liveaboard:
    aliases: "residential mooring | live_here"
    description: "making a boat here one's home"
    messages: "can Rosie May be my permanent address | we've sold the house and want to stay afloat full time | do you allow residents all year"
  coal:
    aliases: "solid fuel | stove_supplies"
    description: "buy fuel for the stove"
    messages: "three bags of Excel please | got any Homefire | need kindling and smokeless for the Morso"
  blacking:
    aliases: "hull paint | dry_dock_job"
    description: "have the hull recoated"
    messages: "57 footer needs two coats of bitumen | can Mick do Rosie May's bottom in epoxy | rust along the waterline, time for a recoat"
  brokerage:
    aliases: "sell my boat | list_for_sale"
    description: "put a boat on the market"
    messages: "time to part with our Colecraft | could you find a buyer for Tranquillity | put my Springer on Apollo Duck for me"
pinewood_lanes_league_secretary:
  my_average:
    aliases: "personal stats | how_am_i_bowling"
    description: "the user's own figures"
    messages: "what am I shooting this season | am I above 180 yet | my mean pinfall since September"
  opponent_stats:
    aliases: "scout rival | their_numbers"
    description: "figures for another bowler or team"
    messages: "how good is Walt Kaminski | what do the Alley Cats usually shoot | Donna Ruiz's high series"
  handicap:
    aliases: "bonus pins | hdcp_formula"
    description: "how extra pins are worked out"
    messages: "is it 90 percent of 220 | why does Walt get thirty free pins | how do you even things up for weaker bowlers"
  need_sub:
    aliases: "find stand-in | short_a_player"
    description: "a team wants a replacement bowler"
    messages: "Earl threw his back out, who can fill in | the Holy Rollers are one short thursday | find us a fourth for tonight"
  offer_sub:
    aliases: "available to fill in | spare_bowler"
    description: "the user volunteers as a replacement"
    messages: "I'm free thursday if any team is short | add Donna Ruiz to the fill in list, that's me | happy to cover for Earl"
  prebowl:
    aliases: "bowl ahead | early_games"
    description: "play league games before the scheduled night"
    messages: "can I throw week 9 on sunday ahead of time | we'll be at Nationals, let us post scores early | want to get thursday's games in beforehand"
  oil_pattern:
    aliases: "lane conditions | shot"
    description: "how the lanes are dressed"
    messages: "is it Kegel Main Street tonight | are you putting down Cheetah for the Open | house shot or sport this week"
  sanction:
    aliases: "usbc card | governing_body"
    description: "national association membership"
    messages: "do I need USBC to play | does my card from the Toledo association carry over | is Monday Mixed officially certified"
  prize_fund:
    aliases: "winnings | payout"
    description: "the money paid at season's end"
    messages: "what does second place get | how big is the pot for Monday Mixed | do we collect our cash at the Elks banquet"
greystone_sculpture_park_lodge:
  trails:
    aliases: "walking routes | suggested_loop"
    description: "routes round the grounds"
    messages: "which loop takes in the Henry Moores | we've an hour, what's the best walk | how long is the Lakeside Circuit"
  who_made:
    aliases: "artist lookup | attribution"
    description: "the maker of a piece"
    messages: "whose is the giant steel head | is the iron man in the lake a Gormley | sculptor of the hares by the chapel"
  meaning:
    aliases: "interpretation | explain_piece"
    description: "what a piece is about"
    messages: "what's Seated Figure supposed to say | I don't get the Kapoor | why did Ai Weiwei use dead trees"
  touching:
    aliases: "climbing rules | hands_off"
    description: "whether works may be handled"
    messages: "can the kids climb on the Caro | ok to sit on the Moore | may I run my hand over the marble"
  vandalism:
    aliases: "damage report | graffiti"
    description: "report a defaced work"
    messages: "someone's sprayed the Hepworth | initials scratched into the Serra | lads are kicking bits off the Goldsworthy wall"
  drones:
    aliases: "aerial filming | uav_policy"
    description: "flying cameras over the site"
    messages: "can I put my DJI Mini up | is a quadcopter ok over the lake | I'd like aerial shots of the Long Meadow"
  audio_guide:
    aliases: "headset | listen_along"
    description: "the recorded commentary"
    messages: "is there a commentary in German | are you on Bloomberg Connects | two headsets please"
  workshops:
    aliases: "art classes | have_a_go"
    description: "practical sessions for visitors"
    messages: "is Ruth Okell teaching stone carving again | any clay for kids at half term | I'd like to try willow weaving"
  bequest:
    aliases: "legacy gift | leave_in_will"
    description: "leave something to the park after death"
    messages: "I want you to have my Frink when I'm gone | my solicitor needs wording for the will | how do I leave part of my estate to Greystone"
guru_nanak_gurdwara_reception:
  akhand_path:
    aliases: "continuous reading | book_paath"
    description: "book an unbroken reading of scripture"
    messages: "the Gill family would like the 48 hour reading | can the granthis recite start to finish for our new home | nonstop recitation friday to sunday for Biji"
  anand_karaj:
    aliases: "wedding | marriage_booking"
    description: "arrange a Sikh wedding"
    messages: "Harpreet and Manjit want to marry in August | is the Darbar hall free for our laavan | my son's engaged and we need a date"
  kirtan:
    aliases: "hymn programme | ragi_schedule"
    description: "when hymns are sung and by whom"
    messages: "which jatha is singing sunday | when does Asa di Vaar begin | is Bhai Harjinder Singh performing this month"
  langar_times:
    aliases: "community kitchen hours | when_served"
    description: "when the free kitchen serves"
    messages: "is the free kitchen going at eight | how late do you serve the sangat | can I come and eat at noon"
  langar_seva:
    aliases: "kitchen volunteer | help_serve"
    description: "volunteer in the free kitchen"
    messages: "I can wash dishes on sundays | ten of us from Aviva would like to help serve | need anyone to roll rotis"
  head_covering:
    aliases: "scarf | rumal"
    description: "what to wear on the head"
    messages: "will a Yankees cap do | do you lend scarves | I don't wear a turban, what should I put on"
  punjabi_school:
    aliases: "language class | gurmukhi_lessons"
    description: "language lessons"
    messages: "Simran can't read Gurmukhi, can you teach her | does Mrs Kaur prepare kids for the GCSE | I'd like to learn to talk with my in-laws from Ludhiana"
  procession:
    aliases: "nagar kirtan | parade_route"
    description: "the street parade"
    messages: "does the Vaisakhi parade go down Soho Road | when do the Panj Pyare set off | where do the floats finish"
  hukamnama:
    aliases: "daily verse | todays_reading"
    description: "the scripture passage of the day"
    messages: "what was this morning's verse | which ang did Giani ji open at | send today's passage from Darbar Sahib in English"
