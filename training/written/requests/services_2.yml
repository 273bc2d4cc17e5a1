plumbing_company:
  intents:
    unblock_drain:
      aliases: "clog | blocked"
      description: "have a drain unblocked"
      messages: "sink's backing up | toilet clogged | shower water round my ankles"
      with_negation: "the bath won't drain"
      negated: "Good news, the plunger worked, so please don't send anyone for the drain. | it's not blocked now"
    fix_leak:
      aliases: "leak | drip"
      description: "have a leak repaired"
      messages: "water through the ceiling | pipe under sink dripping | leek in bathroom"
      with_negation: "tap won't stop running"
      negated: "no leak, just condensation | don't come about the drip, I changed the washer"
    fit_tap:
      aliases: "new_tap | install_faucet"
      description: "have a new tap fitted"
      messages: "bought a mixer, need it put in | outside tap for the hose | swap faucet"
      with_negation: "don't repair it, fit a new one"
      negated: "I don't want a new tap | put off fitting it"
    camera_survey:
      aliases: "cctv_drain | inspect"
      description: "have drains inspected with a camera"
      messages: "put a camera down before we buy | check for roots | drain survey"
      with_negation: "we don't know why it keeps happening, look inside"
      negated: "I'm not paying for a camera survey | skip the inspection"
    callout_fee:
      aliases: "rates | price"
      description: "ask what a visit costs"
      messages: "hourly rate? | how much on a sunday | callout charge"
      with_negation: "there's no fee just to look is there"
      negated: "I'm not asking what it costs"
    shutoff_help:
      aliases: "stopcock | turn_off_water"
      description: "get help turning off the water"
      messages: "where's the main valve | how do i shut the water off | which way to turn stopcock"
      with_negation: "can't find the stop tap"
      negated: "water's off already, don't need help with that"
  out_of_scope: "unblock a website | leaked photos | tap dancing | camera shop | rewire my house | mario's surname | apprentice wage | drip drip | 15mm"
piano_tuner:
  intents:
    tune:
      aliases: "tuning | book_tuning"
      description: "have a piano tuned"
      messages: "upright sounds sour | yearly tuning due | bring it up to pitch"
      with_negation: "it hasn't been tuned in a decade"
      negated: "no point tuning before the move | don't book the tuner"
    sticky_key:
      aliases: "repair | key_fault"
      description: "have a faulty key repaired"
      messages: "middle C stays down | two keys clack | broken hammer"
      with_negation: "the top F doesn't sound"
      negated: "it freed itself so no repair | keys aren't sticking"
    move_piano:
      aliases: "transport | move"
      description: "have a piano moved"
      messages: "baby grand to the new house | get it upstairs | piano transport"
      with_negation: "removal men won't touch it, can you"
      negated: "it's staying with the house, we're not moving it | don't send movers"
    dispose:
      aliases: "scrap | take_away"
      description: "have an old piano disposed of"
      messages: "take it to the tip | scrap the old thing | piano disposal"
      with_negation: "nobody wants it, get rid"
      negated: "it was grandma's, I'd never scrap it | do not dispose of it"
    valuation:
      aliases: "worth | appraise"
      description: "have a piano valued"
      messages: "what's a 1920 Bechstein worth | value for probate | appraisal"
      with_negation: "no idea if it's worth anything"
      negated: "I don't need it valued"
    humidity_system:
      aliases: "humidifier | climate_control"
      description: "have a humidity control fitted"
      messages: "fit the damp chaser | room's dry, add the humidifier | install climate system"
      with_negation: "don't want the soundboard cracking, fit one"
      negated: "no gadgets in my piano | we decided against the humidifier"
  out_of_scope: "tune my engine | sticky toffee | chess move | dispose of paint | piano lessons | sheet music | tune a guitar | plink | 88"
roofing_contractor:
  intents:
    emergency_tarp:
      aliases: "tarp | temporary_cover"
      description: "have a damaged roof covered temporarily"
      messages: "tree through the roof, cover it tonight | tarp before the storm | sheet it over"
      with_negation: "can't keep the rain out, get a cover on"
      negated: "we've sheeted it ourselves, no tarp | don't come out tonight"
    replace_roof:
      aliases: "reroof | new_roof"
      description: "have a whole roof replaced"
      messages: "strip it and start again | full reroof in slate | new shingles throughout"
      with_negation: "no more patching, replace it"
      negated: "I'm not having a whole new roof | we can't afford to replace it so don't"
    patch:
      aliases: "small_repair | fix_tiles"
      description: "have a few tiles repaired"
      messages: "three slates slipped | flashing loose | patch over the porch"
      with_negation: "not a new roof, just the missing tiles"
      negated: "don't patch it until the insurer's been | no repairs yet"
    moss:
      aliases: "clean_roof | moss_removal"
      description: "have moss removed"
      messages: "roof's gone green | scrape the moss | soft wash"
      with_negation: "can't see the tiles for moss"
      negated: "leave the moss, I like it | do not pressure wash my roof"
    remove_scaffold:
      aliases: "strike | take_down"
      description: "have scaffolding taken down"
      messages: "poles still up after a month | take the scaffold away | strike it"
      with_negation: "we don't want the scaffolding here any longer"
      negated: "painter's using it so don't take it down | scaffold's not to be struck yet"
    guarantee:
      aliases: "warranty | guarantee_copy"
      description: "ask about the guarantee"
      messages: "how many years is it guaranteed | does warranty pass to buyers | guarantee terms"
      with_negation: "the guarantee hasn't run out has it"
  out_of_scope: "roof rack | eye patch | kate moss | bathroom tiles | replace my windows | roof of my mouth hurts | borrow your ladder | pouring | ridge"
computer_recycling:
  intents:
    collection:
      aliases: "pickup | collect"
      description: "have old equipment collected"
      messages: "30 old desktops to go | clear our server cupboard | ewaste pickup"
      with_negation: "we've no use for these monitors, come get them"
      negated: "audit isn't finished, don't collect | we won't need a pickup"
    shred_drives:
      aliases: "destroy | shred"
      description: "have drives physically destroyed"
      messages: "crush the disks | shred on site | destroy all hdds"
      with_negation: "wiping isn't enough, shred them"
      negated: "legal hold, do not shred | those drives mustn't be destroyed"
    resell:
      aliases: "buyback | remarket"
      description: "have equipment resold"
      messages: "sell the newer laptops for us | what's the buyback, do it | remarket them"
      with_negation: "don't scrap them, sell them"
      negated: "policy forbids resale, so don't | nothing is to be sold on"
    donate:
      aliases: "give_to_school | charity"
      description: "have equipment given to charity"
      messages: "pass them to a school | donate the tablets | charity can have them"
      with_negation: "we don't want money, give them away"
      negated: "they're too old to donate, don't | no donations"
    certificate:
      aliases: "proof | destruction_certificate"
      description: "get a certificate of destruction"
      messages: "auditor wants proof | cert with serials | send destruction record"
      with_negation: "we never got the certificate"
      negated: "no certificate required"
    accepted_items:
      aliases: "what_do_you_take | accepted"
      description: "ask which items are accepted"
      messages: "do you take CRTs | toner ok? | UPS batteries accepted"
      with_negation: "you don't take fridges do you"
  out_of_scope: "shred guitar | scenic drives | swimming certificate | art collection | fix my laptop | buy a used server | gold in circuit boards? | dusty | ssd"
sign_language_booking:
  intents:
    book_onsite:
      aliases: "in_person | interpreter"
      description: "book an interpreter to attend in person"
      messages: "need BSL at my interview tuesday | interpreter come to school meeting | onsite 2 hours"
      with_negation: "not video, someone in the room"
      negated: "meeting off, no interpreter need | don't send anyone in person"
    video_now:
      aliases: "remote | vri"
      description: "connect to an interpreter by video"
      messages: "video interpreter now | at the counter need sign quick | start vri"
      with_negation: "can't wait for a visit, video please"
      negated: "signal bad so no video | I don't want remote"
    captioner:
      aliases: "speech_to_text | cart"
      description: "book live captioning"
      messages: "live text for lecture | palantypist friday | captioner for webinar"
      with_negation: "I don't sign, I need it typed"
      negated: "no captioner needed | don't book speech to text"
    prefer_interpreter:
      aliases: "same_again | favourite"
      description: "ask for a particular interpreter"
      messages: "want Dawn again | same man as last time | request Lee"
      with_negation: "nobody but Dawn please"
      negated: "I'm not asking for anyone specific"
    no_show:
      aliases: "absent | didnt_come"
      description: "report an interpreter who did not come"
      messages: "waited alone 40 min | interpreter where? appointment started | no show"
      with_negation: "she never arrived"
      negated: "he came, not a no show"
    send_prep:
      aliases: "materials | share_slides"
      description: "send preparation material to the interpreter"
      messages: "give her my slides | here's the jargon list | pass on agenda"
      with_negation: "he hasn't seen the script, send it"
      negated: "slides are confidential, don't pass them on | no prep to send"
  out_of_scope: "sign a cheque | video editing | shopping cart | meal prep | teach me fingerspelling | french interpreter | hearing dog | wave | 2h"
tree_surgeon:
  intents:
    fell:
      aliases: "remove_tree | cut_down"
      description: "have a tree cut down"
      messages: "dead ash has to go | take the conifer out | fell it"
      with_negation: "don't just trim it, remove it"
      negated: "Whatever the neighbour told you, do not cut down my oak. | I don't want it felled"
    prune:
      aliases: "trim | reduce"
      description: "have a tree pruned"
      messages: "take a third off the crown | lop the branch over the shed | trim apple tree"
      with_negation: "don't fell it, only thin it"
      negated: "no pruning till the birds have gone | leave the branches be"
    grind_stump:
      aliases: "stump | stump_removal"
      description: "have a stump removed"
      messages: "grind out what's left | stump in the lawn | get the root out"
      with_negation: "I don't want a stump left"
      negated: "leave the stump for the beetles | no grinding"
    remove_wood:
      aliases: "clear_waste | take_logs"
      description: "have the cut wood taken away"
      messages: "cart it all off | clear the branches after | take the logs"
      with_negation: "we've no use for the wood"
      negated: "don't take the logs, we burn them | wood isn't to be removed"
    health_check:
      aliases: "survey | is_it_safe"
      description: "have a tree inspected"
      messages: "fungus at the base, is it safe | tree survey | it's leaning, take a look"
      with_negation: "it didn't come into leaf, can you check"
      negated: "no survey needed"
    plant:
      aliases: "new_tree | planting"
      description: "have a tree planted"
      messages: "put in a rowan | plant three birches | replacement sapling"
      with_negation: "no shade here, plant something"
      negated: "don't plant anything in its place | we're not replanting"
  out_of_scope: "I fell over | prune juice | coffee grind | family tree | build a treehouse | buy your chainsaw | heart surgeon | timber! | 30ft"
party_entertainer:
  intents:
    book_magician:
      aliases: "magic_show | magician"
      description: "book a magician"
      messages: "magic for a 6th birthday | tricks for 20 kids | need magician may 9"
      with_negation: "no clowns, a magician"
      negated: "she's gone off magic so don't book him | we aren't having a magician"
    bouncy_castle:
      aliases: "inflatable | castle"
      description: "hire a bouncy castle"
      messages: "bounce house for the garden | the pirate inflatable | castle hire"
      with_negation: "party's not a party without a castle"
      negated: "no room for a castle, forget it | don't bring the inflatable"
    face_painting:
      aliases: "facepaint | painter"
      description: "add face painting"
      messages: "tigers and butterflies too | add a face painter | facepaint 1 hour"
      with_negation: "don't forget the face paints"
      negated: "eczema, so no face painting | skip the paint"
    balloons:
      aliases: "balloon_animals | add_balloons"
      description: "add balloon modelling"
      messages: "balloon dogs for everyone | add twisting | swords out of balloons"
      with_negation: "can't he do balloons as well?"
      negated: "he's terrified of balloons, none please | latex allergy, do not bring balloons"
    change_theme:
      aliases: "theme | switch_theme"
      description: "change a party's theme"
      messages: "dinosaurs now apparently | switch to space | new theme"
      with_negation: "not princesses any more, robots"
      negated: "don't change the theme | still pirates, no switch"
    space_needed:
      aliases: "requirements | setup"
      description: "ask how much space is needed"
      messages: "will it fit a small lounge | how big an area | ceiling height?"
      with_negation: "we haven't a big garden, is 4m enough"
  out_of_scope: "edinburgh castle tickets | hot air balloon ride | painting my fence | wordpress theme | how's the trick done | political party | party bags wholesale | ta-da | age 6"
bicycle_workshop:
  intents:
    puncture:
      aliases: "flat | fix_flat"
      description: "have a puncture repaired"
      messages: "back tyre's flat | nail in my tube | puncture"
      with_negation: "tyre won't hold air"
      negated: "patched it myself, don't need that | no puncture, loose valve"
    full_service:
      aliases: "tune_up | overhaul"
      description: "book a full service"
      messages: "give it the works | annual tune up | service my hybrid"
      with_negation: "it's not been looked at in years"
      negated: "I don't want a full service | not the overhaul"
    replace_chain:
      aliases: "new_chain | chain"
      description: "have the chain replaced"
      messages: "chain snapped | it's stretched, swap it | new chain"
      with_negation: "don't just oil it, replace the chain"
      negated: "chain's new, don't replace it | no new chain without ringing me"
    fit_rack:
      aliases: "rack | pannier_rack"
      description: "have a luggage rack fitted"
      messages: "put a carrier on the back | rack for panniers | fit rack"
      with_negation: "nowhere to put my bags, add a rack"
      negated: "changed my mind on the rack | don't fit it"
    loan_bike:
      aliases: "courtesy_bike | loaner"
      description: "borrow a bike during a repair"
      messages: "something to ride meanwhile | loaner pls | courtesy bike"
      with_negation: "can't be without wheels, lend me one"
      negated: "I'll walk, no loan bike | don't reserve a loaner"
    ready:
      aliases: "status | is_it_done"
      description: "ask whether a bike is ready"
      messages: "is the blue Trek finished | can I pick up | done?"
      with_negation: "no text yet, is it ready"
  out_of_scope: "flat to rent | gold chain | wine rack | room service | motorbike mot | sell my bike to you | cycle routes | ding ding | 700c"
document_archive:
  intents:
    retrieve_box:
      aliases: "recall | fetch"
      description: "have a stored box delivered"
      messages: "send over box 2291 | need the 2019 files back | recall carton"
      with_negation: "not a scan, the actual box"
      negated: "found a copy here so don't retrieve it | no recall"
    scan_file:
      aliases: "digitize | scan"
      description: "have a stored file scanned"
      messages: "pdf of the Harris file | scan on demand | digitise folder 6"
      with_negation: "don't ship it, scan it"
      negated: "too fragile, do not scan | we didn't order scanning"
    deposit:
      aliases: "store | new_boxes"
      description: "send boxes into storage"
      messages: "14 cartons to go in | archive last year's | collect for storage"
      with_negation: "no space here, take these in"
      negated: "we still need them, don't take them | nothing to deposit"
    destroy:
      aliases: "shred | dispose"
      description: "have stored boxes destroyed"
      messages: "shred everything before 2015 | destroy 100 to 140 | dispose of expired"
      with_negation: "we needn't keep those, pulp them"
      negated: "Please note that we have NOT authorised destruction. | don't shred those"
    add_user:
      aliases: "authorize | new_requester"
      description: "let a colleague request boxes"
      messages: "add Nina to the account | authorise my assistant | new user"
      with_negation: "Raj can't order, give him rights"
      negated: "don't add the temp | she isn't to be authorised"
    inventory:
      aliases: "list_boxes | holdings"
      description: "list what is in storage"
      messages: "what have we got with you | box list | how many cartons"
      with_negation: "we don't know what's in there"
      negated: "no need for the list"
  out_of_scope: "golden retriever | brain scan | bottle deposit | destroy my enemies | box office | fire rating of your building | tour the vault | dusty | 2291"
snow_removal:
  intents:
    plow:
      aliases: "clear_drive | plough"
      description: "have a driveway plowed"
      messages: "snowed in, come dig us out | plow by 7 | clear the drive"
      with_negation: "can't get the truck out"
      negated: "neighbor did it, don't plow | no plowing under 3 inches"
    salt:
      aliases: "deice | salting"
      description: "have salt spread"
      messages: "steps are glass, salt them | deice the lot | put down melt"
      with_negation: "don't want anyone slipping, salt it"
      negated: "no salt, it burns the dog's paws | new concrete so never salt"
    shovel_walk:
      aliases: "sidewalk | shovel"
      description: "have a path shoveled"
      messages: "do the front walk too | path to the door | shovel sidewalk"
      with_negation: "mailman can't reach the porch"
      negated: "kids will shovel so you needn't | skip the sidewalk"
    roof_snow:
      aliases: "roof_rake | ice_dam"
      description: "have snow removed from a roof"
      messages: "two feet on the garage roof | ice dams forming | rake the roof"
      with_negation: "roof won't take much more weight"
      negated: "stay off the roof | don't rake it"
    season_contract:
      aliases: "seasonal | sign_up"
      description: "sign up for the whole winter"
      messages: "cover us all winter | flat rate season | sign contract"
      with_negation: "don't want to call every storm, sign me up"
      negated: "I'm not signing for the season | no contract"
    damage:
      aliases: "plow_damage | complaint"
      description: "report damage done by the plow"
      messages: "you took out my mailbox | lawn's gouged | hit the fence"
      with_negation: "that gate wasn't bent before you came"
      negated: "it wasn't your plow, no complaint"
  out_of_scope: "pass the salt | buy a shovel | snowboard rental | hard drive clear | build a snowman | phone contract | summer mowing? | brrr | 6in"
upholstery_and_curtains:
  intents:
    swatches:
      aliases: "samples | fabric_samples"
      description: "get fabric samples"
      messages: "post me the green velvets | few cuttings please | swatches"
      with_negation: "can't judge colour on screen, send bits"
      negated: "I've chosen, no more samples | don't post swatches"
    measure:
      aliases: "measuring_visit | home_measure"
      description: "have windows measured"
      messages: "come and measure the bay | measuring visit | size up 4 windows"
      with_negation: "I don't trust my tape, can you do it"
      negated: "I have the sizes so no visit | don't come to measure"
    blackout_lining:
      aliases: "lining | blackout"
      description: "add a blackout lining"
      messages: "make them lightproof | blackout for the nursery | add lining"
      with_negation: "I don't want any light through"
      negated: "unlined please | I never ordered blackout"
    recover_chair:
      aliases: "reupholster | recover"
      description: "have a chair reupholstered"
      messages: "cat shredded the armchair | new fabric on 6 seats | reupholster"
      with_negation: "I don't like the floral, redo it"
      negated: "not worth recovering, so don't | we've decided to leave the chair"
    hang:
      aliases: "fitting | install"
      description: "have curtains hung"
      messages: "put them up for me | fit the pole and hang | installation"
      with_negation: "I can't do ladders"
      negated: "we'll hang them ourselves | no fitter"
    progress:
      aliases: "order_status | when_ready"
      description: "ask when an order will be ready"
      messages: "are they sewn yet | eta on the chair | how much longer"
      with_negation: "six weeks and nothing"
  out_of_scope: "power blackout | recover my password | hang up | tape measure app | brake lining | wash my curtains | shower curtain mould | chintz | drop"
private_tutor_agency:
  intents:
    find_tutor:
      aliases: "match | new_tutor"
      description: "be matched with a tutor"
      messages: "gcse maths help for my son | need chemistry tutor | someone for 11 plus"
      with_negation: "she isn't coping with algebra, find someone"
      negated: "school's helping so we don't need a tutor | don't match us yet"
    replace_tutor:
      aliases: "switch | different_tutor"
      description: "change to another tutor"
      messages: "try someone else | swap Mr Day | different tutor"
      with_negation: "they don't get on"
      negated: "don't replace her, he loves her | we're not switching"
    more_lessons:
      aliases: "increase | extra_session"
      description: "have lessons more often"
      messages: "twice a week till exams | add a thursday | more hours"
      with_negation: "once a week isn't enough"
      negated: "he's exhausted, no extra lessons | don't add sessions"
    set_homework:
      aliases: "homework | practice"
      description: "have homework set between lessons"
      messages: "give her something to practise | past papers each week | set homework"
      with_negation: "he gets no homework and should"
      negated: "please don't set homework | nothing extra over the holidays"
    progress_report:
      aliases: "report | how_is_he_doing"
      description: "get a report on progress"
      messages: "is she improving | predicted grade | monthly report"
      with_negation: "we've had no feedback"
      negated: "no written report needed"
    record_lessons:
      aliases: "recording | record"
      description: "have online lessons recorded"
      messages: "record so he can rewatch | save the sessions | recording on"
      with_negation: "I can't sit in, so record them"
      negated: "you may not record my child | never record"
  out_of_scope: "tennis match | replace a fuse | do his homework for him | record shop | tudor kings | best school nearby | tutor for you | A star | yr 9"
