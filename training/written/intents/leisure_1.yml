city_art_museum:
  exhibitions:
    aliases: "whats_on | current shows"
    description: "tell the user what is on display at the moment"
    messages: "anything special to see this week | is that the impressionists you've got upstairs right now | which exhibitions are running | coming in today and wondering what the big draw is | What are you showing at present?"
  upcoming:
    aliases: "future_exhibitions | coming soon"
    description: "asking about shows that have not opened yet"
    messages: "what have you got planned for next spring | when does the hokusai start | upcoming shows please | heard a rumour you're doing frida kahlo next year | what follows the sculpture one"
  locate_artwork:
    aliases: "which room | findPiece"
    description: "the user wants to know where a particular work hangs"
    messages: "where are the water lilies | i've done two laps and still can't see the vermeer | what floor is the big rothko on | point me to the little bronze dancer | help me locate the turner seascapes"
  about_piece:
    aliases: "artwork_info | explain this"
    description: "Explain the meaning or making of one work"
    messages: "why is there a skull at the bottom of this portrait | is this oil or tempera | who's the woman in the blue headscarf meant to be | what's the story behind the piece by the stairs | i don't get it, it's just a black square"
  artist:
    aliases: "painter bio | who_was"
    description: "the life of the person who made a work"
    messages: "where did caravaggio grow up | was she famous while she was alive | tell me about this artist | how old was schiele when he died | did he ever marry"
  photo_policy:
    aliases: "cameras | can_i_film"
    description: "asking whether visitors may take their own pictures"
    messages: "is flash allowed | ok if i bring a tripod | can i take photos in here | will the guard tell me off for a selfie | i'd like to shoot a quick video for instagram"
  order_print:
    aliases: "buy reproduction | posters"
    description: "buy a copy of a painting to hang at home"
    messages: "i want the sunflowers for my living room wall | send me the great wave in a2 with an oak frame | one print of the klimt please | could i buy that harbour scene on canvas | i'll take two posters of the blue horses"
  print_status:
    aliases: "track shop order | where_is_it"
    description: "checking on a reproduction already ordered"
    messages: "my monet poster still hasn't come | has the framed one shipped | any news on the print i paid for | bought a canvas from your shop ten days ago and heard nothing | got a tracking number for my parcel"
  cloakroom:
    aliases: "bag_storage | coat check"
    description: "somewhere to leave belongings during the visit"
    messages: "i've got a huge rucksack with me | where do wet umbrellas go | is the cloakroom free | don't fancy carrying my parka round all afternoon | can you hold a suitcase for two hours"
  admission:
    aliases: "entry_price | how much"
    description: "the user asks what it costs to get in"
    messages: "what's the damage for two adults and a teenager | do students pay less | is it free on sundays | admission for pensioners | will twenty quid get us both through the door"
dinosaur_hall_family_desk:
  book_sleepover:
    aliases: "night at the museum | overnight_signup"
    description: "reserve places on the overnight event"
    messages: "put us down for camping under the t rex | three places for the pyjama night in march | i'd like to book the sleepover | my son wants to bed down with the skeletons for his birthday, sign him up | one adult two kids for the next overnighter"
  sleepover_kit:
    aliases: "what_to_bring | overnight gear"
    description: "what families need to bring when staying the night"
    messages: "do you supply mats | should we bring our own pillows | is a torch needed | what kit does she need for the sleepover | would an air bed be too much"
  cancel_sleepover:
    aliases: "drop out | overnight.cancel"
    description: "Give up places on the overnight event"
    messages: "she's got chickenpox so we won't be staying friday night | please give our camping spots to another family | cancel the sleepover | he's too scared to spend the night now, take us off | we're pulling out of the overnighter"
  id_my_find:
    aliases: "identify specimen | what_is_this"
    description: "the user wants an object they found identified"
    messages: "picked up a spiral stone on the beach, any idea what it is | is this a shark tooth | we dug a strange bone out of the garden | could someone id a fossil for me | my daughter swears this black lump is a meteorite"
  donate_specimen:
    aliases: "offer_object | gift to collection"
    description: "offering an object to the museum"
    messages: "would you like my late father's butterfly cabinet | i've got forty ammonites you can have | i want to donate some minerals | we're clearing the loft and there's a stuffed otter going spare | happy to hand over the mammoth tusk for good"
  dino_facts:
    aliases: "prehistoric trivia | ask_a_scientist"
    description: "questions about prehistoric animals"
    messages: "did velociraptors have feathers | how heavy was a diplodocus | give me a cool dino fact | why were t rex arms so tiny | what were the plates on a stegosaurus for"
  real_or_cast:
    aliases: "replica | is_it_genuine"
    description: "asking whether an exhibit is original or a copy"
    messages: "are those actual bones in the main hall | is the whale made of plaster | how much of the triceratops is real | my kid says the eggs in that case are fake | was this skull dug up or 3d printed"
  school_visit:
    aliases: "class trip | education_booking"
    description: "a teacher wants to bring a group of pupils"
    messages: "i teach year four and have 32 to bring | we'd like a school visit in june | can you take two coachloads of seven year olds | our class is doing rocks this term and would love to come | looking for a morning slot for my pupils"
  lost_child:
    aliases: "missing kid | separated"
    description: "Report that a youngster has gone missing in the building"
    messages: "i turned round and my son was gone | she's five, red coat, last seen by the volcano | i've lost my little boy | please help i can't see my daughter anywhere | we came in with three kids and i've only got two"
  lost_property:
    aliases: "left_behind | missing item"
    description: "the user mislaid a belonging at the museum"
    messages: "has anyone handed in a toy rabbit | think my glasses are still on the bench by the mammoth | lost a green scarf yesterday | we got home without his lunchbox | i put my keys down in the bug room and they've gone"
maritime_museum_archive:
  search_catalogue:
    aliases: "do you hold | holdings"
    description: "find out whether the archive has records on a subject"
    messages: "have you got crew lists from 1911 | anything on whalers out of dundee | search for lighthouse logbooks | my great grandad was a stoker, would there be papers on him | looking for drawings of tea clippers"
  reading_room:
    aliases: "reserve_desk | study visit"
    description: "arrange to consult documents in person"
    messages: "i'd like a desk on wednesday | can i come in and go through the ledgers myself | a seat in the reading room for two days please | have the charts brought up, i'll be there at ten | need a table for a morning of research"
  handling:
    aliases: "document care rules | gloves"
    description: "how original documents must be treated"
    messages: "do i need white gloves | is it pencils only | any rules on handling old maps | may i press the binding flat | what's the safe way to unroll vellum"
  request_scan:
    aliases: "digitise | order copy"
    description: "Order a digital copy of a document"
    messages: "email me pages 12 to 30 of the captain's log | i'd like a high res tiff of that chart | please scan the whole letter | can't come in so could you send a pdf of the muster roll | digitise the deck plan for me"
  scan_eta:
    aliases: "copy_status | is it ready"
    description: "asking when an ordered copy will arrive"
    messages: "still waiting on the pdf i ordered | have you got to my job yet | when will my scans be done | it's been three weeks and no download link | am i likely to have those tiffs by friday"
  scan_fees:
    aliases: "copy prices | per_page"
    description: "what digital copies cost"
    messages: "what do you charge per page | is 600 dpi dearer | scan prices please | roughly what would a whole logbook as a pdf set me back | do oversize charts cost extra to copy"
  image_rights:
    aliases: "permission_to_publish | copyright"
    description: "the user wants permission to reuse a picture"
    messages: "can i put the shipyard photo on my book cover | is that engraving public domain | who holds the rights to this one | we'd like to show it in a tv documentary | am i allowed to post it on my blog"
  cite:
    aliases: "reference format | how_to_credit"
    description: "how to refer to an archive item in writing"
    messages: "what should the footnote look like | do i put the box number in my bibliography | how do i cite a manuscript | need the harvard reference for this logbook | my supervisor says my source note for your papers is badly formatted"
  report_error:
    aliases: "correction | wrong record"
    description: "pointing out a mistake in a catalogue entry"
    messages: "you've got her launched in 1902 but it was 1907 | my grandfather's surname is misspelt in your listing | there's an error in this entry | that's a brig, not a schooner as the caption says | the picture labelled hull is really grimsby"
thunder_ridge_coaster_park:
  wait:
    aliases: "queue_times | how long is the line"
    description: "how long people are queuing for a ride"
    messages: "how bad is the line for the viper | what's the wait at the log flume | anything we can walk straight onto | if we join now will we be on by three | is the drop tower still ninety minutes"
  fastpass:
    aliases: "skip the line | buy_express"
    description: "Buy priority access to rides"
    messages: "i'll pay to jump the queue | four fastpasses please | get us the express wristbands | sick of standing around, sell me the priority thing | upgrade us to front of line"
  skips_left:
    aliases: "express_balance | remaining passes"
    description: "asking how many priority entries are still unused"
    messages: "how many more times can we use the express lane | have i run out of queue jumps | skips left on my band | is there one more priority go on here | enough on my wristband for two more fast entries?"
  ride_history:
    aliases: "what we rode | my_day"
    description: "list the attractions the user has already been on"
    messages: "what have we been on so far | did we do the mine train this morning | show my ride history | how many goes did i have on the viper | which coasters did my band get scanned at"
  height:
    aliases: "min_height | tall enough"
    description: "whether someone is big enough to ride"
    messages: "my son is 118 cm can he do the viper | what can a three foot toddler go on | height limit for the dodgems | she only comes up to my hip, will they turn her away | does he need to be 1.4 for the loop one"
  medical_restrictions:
    aliases: "safe to ride | health_warnings"
    description: "the user asks if a health condition rules out a ride"
    messages: "i'm five months pregnant what should i avoid | ok with a pacemaker? | can he go on with his arm in plaster | any medical reasons not to do the drop tower | strobes set off my epilepsy, is the ghost train a problem"
  is_it_running:
    aliases: "ride_status | closures"
    description: "asking whether an attraction is open or shut"
    messages: "has the big wheel reopened | anything down for maintenance today | is the flume running | haven't seen a train go round the viper for ages | are the rapids shut all day"
  report_fault:
    aliases: "unsafe ride | something_broken"
    description: "Tell staff that equipment is damaged or unsafe"
    messages: "the lap bar in row three doesn't lock | saw a bolt drop off the pirate ship | reporting a fault on the teacups | there's smoke coming from under the carousel | my seat belt was frayed nearly through"
  ride_photo:
    aliases: "souvenir picture | onride_pics"
    description: "get the picture taken during a ride"
    messages: "where's the shot of us screaming | i want the one from the big drop on a keyring | send my photo to me | the camera flashed on the loop, can i see it | dad's face on the flume was priceless we need a copy"
  recommend:
    aliases: "what should we ride | suggest_attraction"
    description: "the user wants a suggestion for what to go on"
    messages: "what's the scariest thing you've got | something gentle for grandma | recommend a first coaster | only time for one more, pick for us | we like spinning but hate getting wet"
splash_lagoon_waterpark:
  rent_cabana:
    aliases: "private hut | reserve_shade"
    description: "reserve a private shaded shelter"
    messages: "we'd like one of the little huts for saturday | get me a private shady spot for six | rent a cabana | i'll take the tent with the sofas by the wave pool | hold us a gazebo all day"
  cabana_includes:
    aliases: "hut amenities | what_do_i_get"
    description: "what comes with a private shelter"
    messages: "do the huts have a fridge | how many loungers are inside | what comes with a cabana | is there a socket in the private tents | would we get towels thrown in with the gazebo"
  locker:
    aliases: "get_locker | store valuables"
    description: "the user needs somewhere secure for their things"
    messages: "where can my wallet go while i swim | one large locker please | need somewhere safe for our phones | don't want to leave my bag on a sunbed | somewhere to stash dry clothes"
  locker_stuck:
    aliases: "cant open | locker_problem"
    description: "Report that a locker will not open"
    messages: "my clothes are in 214 and the door won't budge | it just flashes red when i tap my band | locker's jammed | standing here dripping and can't get at my stuff | the key snapped off"
  swimwear:
    aliases: "dress_code | what can i wear"
    description: "rules about clothing in the water"
    messages: "are burkinis ok | can i keep a t shirt on down the slides | swimwear rules | my shorts have metal zips is that a problem | does the baby need a special nappy"
  waves_when:
    aliases: "wave schedule | next_surf"
    description: "asking what time the wave machine starts"
    messages: "how long till the big pool gets choppy again | when are the next waves | does the surf come on every half hour | it's gone flat, have we missed the last lot | what time's the next swell"
  water_temp:
    aliases: "heated | how warm"
    description: "how warm the pools are"
    messages: "is the outdoor bit heated | will my toddler be shivering in there | water temp today | how many degrees is the lazy river | is it freezing when you get in"
  depth:
    aliases: "how_deep | shallow end"
    description: "the user asks how deep a pool is"
    messages: "will i be able to touch the bottom | can a six year old stand up in the lagoon | depth of the plunge pool | does it go over your head at the far end | is the river only up to the waist"
  first_aid:
    aliases: "injury | need a medic"
    description: "someone is hurt and needs attention"
    messages: "my son slipped and his chin is bleeding | wasp sting, it's swelling up | where's first aid | she banged her head coming off the slide | a man's fainted by the hot tub"
  report_dirty_pool:
    aliases: "hygiene complaint | contamination"
    description: "Tell staff the water needs cleaning"
    messages: "a kid's been sick in the shallow end | there are plasters floating everywhere | the toddler pool is filthy | something brown just drifted past me | the jacuzzi has gone green and smells"
storybook_land_passholders:
  buy_pass:
    aliases: "new annual ticket | become_passholder"
    description: "purchase a first annual pass"
    messages: "we'd like to come all year on one ticket, sign us up | i'll take four of the gold ones | buy an annual pass | never had one before but i want the twelve month deal | get my niece unlimited entry as a present"
  renew:
    aliases: "extend_pass | another year"
    description: "Continue an existing pass for another year"
    messages: "same again for next season please | ours is nearly up and we want to keep going | renew all three | add twelve more months | roll mine over"
  expiry:
    aliases: "valid until | when_does_it_end"
    description: "asking when the pass runs out"
    messages: "is mine still good in october | how many months have i got to go | expiry date please | can't remember when we took it out, has it lapsed | what's the last day i can use it"
  blackout:
    aliases: "excluded_dates | blocked days"
    description: "days on which passes are not accepted"
    messages: "does silver get me in on boxing day | which weekends are off limits for my tier | blackout dates | are we barred during the halloween event | any days in august it doesn't work"
  perks:
    aliases: "pass benefits | what_do_i_get"
    description: "the extras that come with a pass"
    messages: "do i get money off in the shops | are gold holders let in early | list my perks | what's it good for apart from entry | can i bring a friend cheap"
  replace_pass:
    aliases: "reissue | lost card"
    description: "the user needs a duplicate of a lost or damaged pass"
    messages: "mine went through the wash | the dog chewed it and the barcode won't read | replace my pass | can't find my daughter's anywhere, could you print another | it snapped in half"
  character_where:
    aliases: "find_character | who is where"
    description: "where a costumed character can be found"
    messages: "where's the snow queen right now | my son's hunting for the pirate captain | which part of the park are the characters in | is the big bad wolf over by the castle | which way to puss in boots"
  book_meet_greet:
    aliases: "private character session | reserve_meeting"
    description: "Reserve a personal session with a character"
    messages: "can we have ten minutes alone with cinderella | put us down for the dragon at two | book a meet and greet | i'd like a private slot with the fairy godmother | reserve santa for my twins"
  parade_time:
    aliases: "procession schedule | when_parade"
    description: "asking when the procession starts"
    messages: "when do the floats set off | is the parade at four | have we missed the marching band | how long until they all come dancing down the street | does the lantern procession start after dark"
  parade_spot:
    aliases: "best_view | where to stand"
    description: "advice on where to watch the procession from"
    messages: "where should we stand to see the floats | is the bridge a good place to watch from | best spot for the parade | the kids can never see over people when the procession comes by | which corner is least crowded as they go past"
rovers_season_ticket_office:
  my_seat:
    aliases: "seat details | where_do_i_sit"
    description: "show the user their allocated place"
    messages: "which row am i in | remind me of my block number | what's my seat | am i upper or lower tier | i've forgotten where you put me this year"
  move_seat:
    aliases: "relocate | change_stand"
    description: "the user wants a different place for the season"
    messages: "i'd rather be behind the goal | put me next to my brother from now on | move me to the east stand | can't manage the steps any more, need something lower | sick of that pillar, get me somewhere else"
  resell:
    aliases: "list_on_exchange | sell my ticket"
    description: "Offer a match ticket for sale to other fans"
    messages: "can't make saturday, put mine on the exchange | resell the derby for me | let someone else buy my place for the cup tie | i'm away for two games and want some money back on them | list it at face value"
  resale_status:
    aliases: "has it sold | exchange_check"
    description: "asking whether a listed ticket found a buyer"
    messages: "any takers for saturday yet | did mine go | check my resale | i listed it monday and haven't heard | has somebody snapped up my derby ticket"
  withdraw_listing:
    aliases: "unlist | take off sale"
    description: "take a ticket back off the exchange"
    messages: "turns out i can go after all so don't sell it | pull mine off the exchange | withdraw it please | changed my mind, i'm keeping saturday | stop advertising my place"
  lend_ticket:
    aliases: "forward to friend | share"
    description: "pass a match to a named friend for free"
    messages: "my dad's going instead of me on tuesday | send this week's barcode to priya | lend my ticket to a mate | let my nephew have it for the cup game | ping it over to tom, no charge"
  fixtures:
    aliases: "match_schedule | who's next"
    description: "dates and opponents of coming games"
    messages: "who have we got on saturday | when do we play united at home | december fixtures | is there a game over easter | has kick off been shifted for the telly"
  loyalty_points:
    aliases: "my priority total | points_balance"
    description: "how many loyalty points the user has"
    messages: "what's my tally up to | how many points am i on | have i reached 400 yet | show my priority score | what total do you have against my supporter number"
  earn_points:
    aliases: "how points work | build_priority"
    description: "asking how loyalty points are gained"
    messages: "do cup games count towards my total | how can i climb the priority list | what earns points | are away trips worth more than home ones | would going to the women's matches boost my score"
  away_tickets:
    aliases: "apply_away | travelling fans"
    description: "Request tickets for a game at another club's ground"
    messages: "two for the trip to leeds | i want to be in the visitors' end at villa park | apply for away tickets | put me in for our allocation at their place | following the lads up to sunderland, get me one"
riverside_arena_event_day:
  gate:
    aliases: "which entrance | way_in"
    description: "which entrance the user should use"
    messages: "i'm in block 112 where do i go in | which gate for floor standing | is the north door right for the boxes | we're outside by the statue, which turnstiles are ours | nearest entrance to section f"
  doors:
    aliases: "opening_time | how early"
    description: "asking when the public is let in"
    messages: "how early can we get inside | when do doors open | if we turn up at five will we be stuck outside | what time do you start letting people through | is it six or half six for entry"
  finish_time:
    aliases: "curfew | when does it end"
    description: "the user asks when the event will be over"
    messages: "will we be out by eleven | when should i collect my daughter afterwards | what time does it finish | how late does the boxing usually go on | need to tell the babysitter when it wraps up"
  prohibited_items:
    aliases: "can_i_bring | bag rules"
    description: "what may not be taken inside"
    messages: "will they take my umbrella off me | is a backpack too big | list of prohibited things | can i bring a flag on a pole | metal bottle ok?"
  reclaim_confiscated:
    aliases: "get it back | surrendered_items"
    description: "Get back something security took at the entrance"
    messages: "security took my camera, where do i pick it up | i had to hand in my penknife and want it back | how do i reclaim my stuff | got a raffle stub for the bottle they kept | the guard held on to my selfie stick, who has it now"
  scan_fail:
    aliases: "ticket not working | turnstile_problem"
    description: "the ticket is rejected at the turnstile"
    messages: "it says already used but i just got here | red light every time i hold my phone up | my code won't scan | my wife got through and mine's being refused | the barrier keeps beeping invalid"
  reentry:
    aliases: "pass_out | leave and return"
    description: "asking whether one may go out and come back in"
    messages: "if i nip outside will you let me back | do you stamp hands | is reentry allowed | left my coat in the car, can i fetch it at the interval | once we're in are we in for good"
  report_fan:
    aliases: "antisocial behaviour | steward_needed"
    description: "complain about another spectator's conduct"
    messages: "bloke behind me is shouting racist stuff | they're throwing coins in row k | i want to report someone | a drunk keeps shoving my kids | fight starting in block 108"
  access_info:
    aliases: "disabled facilities | accessibility"
    description: "what provision exists for disabled visitors"
    messages: "is there a hearing loop | do lifts go to the top tier | what's disabled access like | have you got a quiet room for autistic guests | are there changing places toilets"
  request_assistance:
    aliases: "send helper | escort_me"
    description: "Ask for a member of staff to help someone get around"
    messages: "could someone meet us with a wheelchair | i'm blind and need guiding to my row | assistance at the east lobby please | mum can't get up these stairs, send somebody | i'm on crutches and need a hand getting out"
oakfield_tennis_club:
  book_court:
    aliases: "reserve | court_booking"
    description: "reserve somewhere to play"
    messages: "put me down for an hour at six | we'll take number three tomorrow morning | book a clay court | four of us want doubles on sunday, hold one for us | grab me an indoor slot"
  my_bookings:
    aliases: "when am i playing | list_reservations"
    description: "show the reservations the user already holds"
    messages: "what have i got reserved this week | was it seven or eight i put down for | show my bookings | which court did i take for friday | am i on tomorrow"
  release_court:
    aliases: "cancel_booking | free my slot"
    description: "Give up a reservation"
    messages: "my opponent's bailed so scrap tonight | we won't need the six o'clock | release court two | someone else can have our hour | twisted my ankle, take me off sunday"
  find_partner:
    aliases: "hitting buddy | match_me"
    description: "the user is looking for someone to play with"
    messages: "anyone around my level fancy a hit | we need a fourth | find me a mixed partner | new here and don't know a soul to rally with | who else plays weekday mornings"
  ladder:
    aliases: "standings | league_table"
    description: "the current club rankings"
    messages: "who's top of the men's singles | where do i rank | show the ladder | have i overtaken marcus | how's box three looking"
  submit_score:
    aliases: "enter result | log_match"
    description: "Record the result of a match"
    messages: "beat helen 6-3 6-4 | i lost in three to raj | here's our score from last night | put it down as a walkover to me | we won on a tiebreak, 10-8"
  restring:
    aliases: "racket_service | new strings"
    description: "have a racket given new strings"
    messages: "snapped my mains this morning | can you put poly in at 52 pounds | restring please | my racket's gone dead and needs fresh gut | leaving two frames at the desk for the usual tension"
  racket_ready:
    aliases: "stringing status | can_i_collect"
    description: "asking whether the stringer has finished"
    messages: "is my babolat done | dropped a frame off monday, can i pick it up | racket ready yet | has the stringer got to mine | will i have it back for tonight's match"
  guest_policy:
    aliases: "visitors | non_members"
    description: "the rules on bringing non-members"
    messages: "is my sister allowed to play if she hasn't joined | how many times a year can a friend come | what are the guest rules | are outsiders ok at weekends | do i have to be there when my visitor plays"
  sign_in_guest:
    aliases: "add visitor | register_friend"
    description: "register a named visitor for a session"
    messages: "bringing tom hale with me at four | add my cousin to tonight's session | sign in one guest | put ana's name on the door for saturday | my colleague's joining me today, log him please"
velvet_room_nightclub:
  guestlist:
    aliases: "add_my_name | get on the list"
    description: "Put the user's name on the door"
    messages: "stick me down plus three for friday | guestlist for saturday please | can you leave my name at the door | it's jo okafor and two friends, add us | get us on for tonight"
  am_i_on:
    aliases: "check_guestlist | list status"
    description: "asking whether their name has been added"
    messages: "did my name go through | the promoter said he'd sorted us, has he | can you see a patel for tonight | just checking we're definitely down | never got a confirmation for friday's list"
  lineup:
    aliases: "djs | who_is_playing"
    description: "which performers are on"
    messages: "who's on the decks saturday | what's the lineup | any big names this month | who's headlining room two | is it just residents tonight"
  dress_code:
    aliases: "what to wear | attire"
    description: "what clothing the door staff accept"
    messages: "will i get in with trainers | do guys need a collar | is there a dress code | coming straight from the beach in shorts, problem? | are caps a no"
  id:
    aliases: "proof_of_age | age check"
    description: "what proof of age is accepted"
    messages: "does a provisional licence count | i've only got a picture of my passport | do i need id | will a student card do | i'm 34, do i really have to prove it"
  reserve_booth:
    aliases: "vip_booking | private area"
    description: "book a private seating area"
    messages: "we want our own roped off bit for a thirtieth | sort us vip for eight people | reserve a booth | i'll take the sofas by the dj on the 12th | hold the mezzanine corner for my hen party"
  min_spend:
    aliases: "booth price | vip_cost"
    description: "how much must be spent to have a private area"
    messages: "how many bottles do we have to buy for vip | what does a booth come to | minimum spend on a saturday | would 300 cover the private corner | are the sofas cheaper midweek"
  appeal_ban:
    aliases: "barred | let_me_back"
    description: "the user wants a ban lifted"
    messages: "i got barred in june and it wasn't even me | it's been a year, can i have another chance | how do i appeal | your scanner flags me and i'd like that wiped | sorry about last time, please let me come back"
  complain_bouncer:
    aliases: "door staff complaint | security_conduct"
    description: "a complaint about how security behaved"
    messages: "your doorman shoved my friend down the steps | the guy searching me was way too rough | i want to complain about a bouncer | security called me something disgusting | one of your guards demanded cash to let us in"
  feel_unsafe:
    aliases: "welfare | need_help_now"
    description: "someone inside is at risk and needs staff now"
    messages: "a man keeps following me round the dance floor | think my friend's been spiked | i don't feel safe | i'm hiding in the toilets from my ex | he won't let go of her, please come"
millbrook_drama_society:
  audition_signup:
    aliases: "try out | book_audition"
    description: "the user wants to try for a part"
    messages: "i'd like to read for lady bracknell | put me down to try for the panto | sign me up to audition | fancy a shot at the lead this time | any slot on tuesday for me to be seen by the director"
  audition_prep:
    aliases: "what to prepare | tryout_tips"
    description: "what to get ready before trying for a part"
    messages: "do i need a monologue | should i learn the scene by heart | how do i prepare for the audition | will they make me sing sixteen bars | is an accent expected at the tryout"
  did_i_get_it:
    aliases: "casting_result | my outcome"
    description: "asking for the outcome of their own audition"
    messages: "has the director decided about me | am i in | i read last week and the suspense is killing me | any callback for me | was i offered the butler"
  cast:
    aliases: "who plays who | cast_list"
    description: "which members play which roles"
    messages: "who's our hamlet | what part has denise got | show the full cast | who understudies the dame | which two are the ugly sisters"
  rehearsals:
    aliases: "call_sheet | practice times"
    description: "when and where the company practises"
    messages: "which night are we doing act two | when's the dress run | rehearsals this week | is the chorus called on sunday | are we in the scout hut or the hall on thursday"
  report_absence:
    aliases: "cant come | apologies"
    description: "Say that the user will miss a rehearsal"
    messages: "lost my voice so count me out tonight | someone will have to read in for me thursday | mark me absent | no childcare, sorry, not going to make it | i'll miss the next two run throughs"
  crew:
    aliases: "backstage_volunteer | help out"
    description: "offering to work behind the scenes"
    messages: "i don't act but i can paint flats | need anyone on lights | i'd like to join the crew | handy with a sewing machine if that's any use | happy to prompt or shift scenery"
  borrow_costume:
    aliases: "wardrobe loan | take_outfit"
    description: "take clothing from the society's store on loan"
    messages: "could i have a top hat for the weekend | our school needs six togas for a fortnight | can i borrow a cloak | mind if i take the flapper dress to a party | lend me the pirate coat"
  return_costume:
    aliases: "give back | wardrobe_dropoff"
    description: "Hand back borrowed clothing"
    messages: "finished with the togas, where shall i leave them | i've still got the crown from last year's show | returning the cloak tomorrow | dropping the tailcoat back tonight | who do i hand the wigs in to"
  subs:
    aliases: "membership_fee | dues"
    description: "what membership costs"
    messages: "how much is it a year to belong | do juniors pay less | what are the subs | is there a charge for joining | has the annual fee gone up"
barn_wedding_venue:
  date_free:
    aliases: "availability | check_date"
    description: "asking whether the venue is open on a given day"
    messages: "is the 14th of june taken | any saturdays going next september | which dates are free in may | has someone already got new year's eve | what's still open for late summer"
  hold_date:
    aliases: "pencil in | provisional_booking"
    description: "Provisionally reserve a day"
    messages: "pencil us in for the 9th | don't let anyone else have that saturday | hold it for a week please | we'd like first refusal on midsummer | keep august 2nd for us while we talk to our parents"
  postpone:
    aliases: "move_wedding | change date"
    description: "the couple wants to move the wedding to a later day"
    messages: "we need to push it back a year | dad's ill so could we do autumn instead | we have to postpone | baby's due that week, can we shift to spring | still getting married, just not in april"
  call_off:
    aliases: "cancel_wedding | not going ahead"
    description: "cancel the wedding altogether"
    messages: "we've split up | there isn't going to be a wedding | we're calling it off | we eloped so won't need the barn at all | please tear up our contract"
  cancellation_terms:
    aliases: "refund policy | what_if_we_cancel"
    description: "what would happen to the money if they cancelled"
    messages: "hypothetically would we lose the deposit | how late can couples back out without a penalty | what are your cancellation terms | if it all fell through six months before what would we owe | before we sign, is any of it refundable"
  viewing:
    aliases: "book_tour | look around"
    description: "arrange to see the venue in person"
    messages: "can we come and have a look on sunday | mum wants to see the place first | arrange a viewing | could somebody show us round | we'd love to walk the grounds before deciding"
  capacity:
    aliases: "how many fit | max_guests"
    description: "how many people the venue holds"
    messages: "would 140 be a squeeze | how many can sit down in the main barn | what's your capacity | i've got an enormous family, what's the ceiling | is the loft big enough for sixty"
  update_headcount:
    aliases: "final numbers | change_guest_count"
    description: "Give a new number of guests"
    messages: "we're 96 now, not 104 | add ten more for the evening | new headcount is eighty | four cousins have dropped out | final figure is 112 including the children"
  decor_rules:
    aliases: "decorations allowed | confetti"
    description: "asking which decorations are permitted"
    messages: "are real candles ok | can we hang things from the beams | any rules on decor | is paper confetti banned | would you object to sparklers"
  paid_so_far:
    aliases: "payments made | receipts"
    description: "what the couple has already paid"
    messages: "how much have we handed over to date | did the march instalment reach you | list what we've paid | what did we put down at the start | total of everything you've had from us"
  still_owed:
    aliases: "outstanding | amount_due"
    description: "what remains to be paid"
    messages: "what's left on our bill | how big is the last instalment going to be | what do we still owe | are we all square | how much more do we need to find"
priya_and_sam_wedding_guests:
  rsvp_yes:
    aliases: "accept | attending"
    description: "the guest confirms they are coming"
    messages: "wouldn't miss it for the world | count us both in | it's a yes from me | we'll be there with bells on | Mr and Mrs Adeyemi are delighted to accept."
  rsvp_no:
    aliases: "decline | regrets"
    description: "the guest cannot attend"
    messages: "so sorry, we can't make it | gutted but i'm having surgery that week | sadly it's a no | we'll be with you in spirit only | give my place to someone else, with love"
  check_rsvp:
    aliases: "did i reply | my_response"
    description: "asking what answer is on record for them"
    messages: "did i ever send the card back | what have you got us down as | check my rsvp | my husband says he replied but i doubt it | did our answer reach you"
  plus_one:
    aliases: "bring_partner | extra guest"
    description: "whether the guest may bring another adult"
    messages: "can my new boyfriend come | is the invitation just for me | do i get a plus one | i won't know anybody, could i bring a friend | is my fiancee included"
  kids:
    aliases: "children welcome | adults_only"
    description: "whether children are invited"
    messages: "should we get a sitter | is it adults only | are kids welcome | i'm still nursing, can the baby come | are the twins invited too"
  registry:
    aliases: "gift_ideas | presents"
    description: "Show what presents the couple would like"
    messages: "what do they want as a present | would they prefer cash | link to the registry | no idea what to buy them | anything under fifty still unclaimed"
  claim_gift:
    aliases: "mark as bought | reserve_present"
    description: "the guest says which present they are giving"
    messages: "we'll get the toaster | cross off the towels, i've bought them | i'd like to claim the picnic hamper | bagsy the blue vase | nobody else buy the lawnmower, that's from us"
  my_table:
    aliases: "seating | where_am_i_sitting"
    description: "where the guest has been seated"
    messages: "where have they put me | who am i next to at dinner | which table am i on | are we with the uni lot | can't spot my name on the seating chart"
  swap_table:
    aliases: "change_seat | reseat me"
    description: "Ask to be seated somewhere else"
    messages: "please don't put me beside my ex | could gran be moved further from the band | can i swap tables | i'd much rather be with the cousins | shift us nearer the door because of the pram"
  running_order:
    aliases: "schedule | timings"
    description: "what happens when on the day"
    messages: "what time are the vows | are speeches before or after we eat | send the running order | when's the first dance | how late does the party go"
