hair_salon:
  intents:
    cut:
      aliases: "haircut | trim"
      description: "book a haircut"
      messages: "need a trim friday | fringe is in my eyes | hair cut 2moro"
      with_negation: "haven't had it cut since june, fit me in"
      negated: "I'm growing it out so no cut | Just so there is no confusion, I am not booking a haircut."
    colour:
      aliases: "dye | highlights"
      description: "book hair colouring"
      messages: "roots are showing | want to go copper | half head of foils"
      with_negation: "I don't want to see any grey, book me in"
      negated: "no dye while I'm pregnant | went off the idea of highlights"
    patch_test:
      aliases: "allergy_test | skin_test"
      description: "book a skin test before colouring"
      messages: "pop in for the dab behind the ear | allergy check before saturday | patch test"
      with_negation: "never been tested for the dye, can I come by"
      negated: "did one last week, don't need another patch test | not coming in for a skin test"
    same_stylist:
      aliases: "request_stylist | usual_person"
      description: "ask for a particular stylist"
      messages: "has to be Gina | put me with my usual | can I have Marco"
      with_negation: "I won't go to anyone but Gina"
      negated: "it doesn't have to be anyone in particular | I'm not requesting a stylist"
    unhappy:
      aliases: "fix_my_hair | complaint"
      description: "have a bad result put right"
      messages: "it came out orange, fix it | one side is longer | I hate it, redo"
      with_negation: "this isn't what I asked for"
      negated: "it's grown on me, no need to fix it | I'm not complaining"
    running_late:
      aliases: "late | delayed"
      description: "say that one will be late"
      messages: "10 mins behind | parking, be right there | stuck at work, bit late"
      with_negation: "won't be there on the dot, sorry"
      negated: "scratch that, I won't be late"
  out_of_scope: "power cut | colour of the year | security patch | running shoes | groom my dog | buy your scissors | why is my hair falling out | love it | bob"
family_organizer:
  intents:
    assign_chore:
      aliases: "give_chore | new_chore"
      description: "give a chore to a family member"
      messages: "Ben's on dishes tonight | bins go to dad | put Ella down for hoovering"
      with_negation: "Max hasn't got a job this week, give him the dog"
      negated: "it's her birthday, don't give her chores | I wasn't assigning that to anyone"
    chore_done:
      aliases: "finished | tick_off"
      description: "mark a chore as done"
      messages: "dishes done | i tidied my room | tick off bins"
      with_negation: "no laundry left, finished it"
      negated: "he did not do the dishes, don't tick it | not done yet"
    extra_screen_time:
      aliases: "more_minutes | unlock_tablet"
      description: "give a child more screen time"
      messages: "give Ben 30 more minutes | let her finish the film | extra hour on the tablet"
      with_negation: "no school tomorrow so he can have longer"
      negated: "no matter what he says, no extra screen time | don't add minutes"
    pause_internet:
      aliases: "wifi_off | cut_access"
      description: "pause a child's internet access"
      messages: "dinner, cut the kids off | wifi off for Max | pause her devices"
      with_negation: "no internet for Ben until he's done"
      negated: "she needs it for homework so don't pause it | I was bluffing, don't cut him off"
    locate_child:
      aliases: "where_is | find"
      description: "see where a family member is"
      messages: "has Ella left school | where's Max | is dad nearly home"
      with_negation: "she isn't answering, where is she"
      negated: "I promised not to track her, so don't | no need to locate him"
    reward:
      aliases: "give_star | points"
      description: "give a child a reward star"
      messages: "gold star for Ella | he earned two | add a point for reading"
      with_negation: "no tantrums all day, give her one"
      negated: "no star for that | he doesn't get a reward for doing it badly"
  out_of_scope: "how far is the nearest star | screen door repair | faster internet deals | reward for lost cat | add a new family member | teenage attitude advice | whose turn to choose the film | muuuum | later"
neighbourhood_sharing:
  intents:
    borrow:
      aliases: "need_item | request"
      description: "ask to borrow something"
      messages: "anyone got a ladder for an hour | need a drill sat | lend me a gazebo?"
      with_negation: "I don't want to buy a pressure washer for one job"
      negated: "bought one in the end, no need to borrow | I'm not asking for a loan of it"
    lend:
      aliases: "offer_item | share"
      description: "offer something for others to borrow"
      messages: "my trailer's available to neighbours | list my sewing machine to lend | happy to share the mower"
      with_negation: "I hardly ever use my tent, people can borrow it"
      negated: "I don't lend my chainsaw | don't list that for borrowing"
    give_away:
      aliases: "free_item | donate"
      description: "give something away"
      messages: "free cot to whoever collects | spare tiles going begging | giving away jars"
      with_negation: "I don't want it back, anyone can keep it"
      negated: "it's not a giveaway | don't post it as free"
    ask_back:
      aliases: "chase_return | want_it_back"
      description: "ask for a lent item back"
      messages: "Pete's had my saw a month, nudge him | I need my ladder back | chase the return"
      with_negation: "she still hasn't returned it"
      negated: "no hurry, don't chase him | I'm not asking for it back yet"
    report_broken:
      aliases: "damaged | broke_it"
      description: "report that a borrowed item broke"
      messages: "I snapped the drill bit, sorry | tent came back ripped | mower died on me"
      with_negation: "it doesn't work since he had it"
      negated: "it's not broken, needed charging"
    share_address:
      aliases: "send_address | reveal_location"
      description: "give one's address to a neighbour"
      messages: "tell her where I live | send him my house number | share address"
      with_negation: "he doesn't know where to come, give it to him"
      negated: "don't give out my address | I'd prefer they not know where I live"
  out_of_scope: "borrow for a mortgage | lend me your ears | ip address | broken heart | sell my car | who's parked outside mine | street party date | thanks neighbour | no 6"
houseplant_helper:
  intents:
    water_now:
      aliases: "water | irrigate"
      description: "water the plants"
      messages: "give the fern a drink | run the dripper | soil's bone dry, water"
      with_negation: "they haven't had any since sunday"
      negated: "it's soaked, don't water | the cactus is not to be watered"
    watering_advice:
      aliases: "how_often | when_to_water"
      description: "ask how often a plant needs water"
      messages: "how thirsty is a monstera | weekly enough for orchids? | how much water in winter"
      with_negation: "I don't know how often to water it"
      negated: "I'm not asking for watering tips"
    identify:
      aliases: "what_plant | name_it"
      description: "find out what a plant is"
      messages: "whats this one called | id from photo | spiky with red edges, what is it"
      with_negation: "it came with no label"
      negated: "I know what it is, no need to identify it | don't tell me its name"
    diagnose:
      aliases: "sick_plant | whats_wrong"
      description: "find out what is wrong with a plant"
      messages: "leaves going yellow | white fluff on stems | why is it drooping"
      with_negation: "it isn't growing at all"
      negated: "it's not sick, just dormant | I don't want a diagnosis"
    grow_light:
      aliases: "lamp_on | light"
      description: "turn on the grow light"
      messages: "lamp on for the seedlings | give them some light | growlight"
      with_negation: "there's no sun today, switch it on"
      negated: "don't turn the lamp on at night | they've had enough, no light"
    remove_plant:
      aliases: "delete_plant | it_died"
      description: "remove a plant from the collection"
      messages: "basil's dead, take it off | gave the aloe away | delete fern"
      with_negation: "I don't have the ivy any more"
      negated: "it may recover so don't remove it | I didn't mean delete"
  out_of_scope: "water bill | identify this bird | diagnose my rash | power plant jobs | buy a terracotta pot | can I eat the leaves | plant a tree in my name | so green | leaf"
hotel_guest_services:
  intents:
    make_up_room:
      aliases: "housekeeping | service_room"
      description: "have the room serviced"
      messages: "we're out till 3, do the room | make the beds please | housekeeping 412"
      with_negation: "our room hasn't been done"
      negated: "baby's napping, no housekeeping | please don't service the room today"
    towels:
      aliases: "more_towels | fresh_towels"
      description: "get fresh towels"
      messages: "two more bath towels | ours are soaked | towel pls"
      with_negation: "don't clean, just leave towels"
      negated: "we'll reuse ours, no fresh towels | found them, don't bring any"
    late_checkout:
      aliases: "stay_later | checkout_extension"
      description: "leave later than the usual time"
      messages: "can we have the room till 2 | late checkout | couple more hours tomorrow"
      with_negation: "we won't be out by 11"
      negated: "leaving early now so no late checkout | for that fee, I won't take it"
    check_out:
      aliases: "leave | express_checkout"
      description: "check out now"
      messages: "we've left, keys on the desk | close my bill | checking out of 208"
      with_negation: "no need to come to reception is there, check me out"
      negated: "don't check us out, we've another night | I'm not leaving today"
    change_room:
      aliases: "move_room | other_room"
      description: "move to another room"
      messages: "this one smells of smoke, move us | something away from the lift | diffrent room"
      with_negation: "we can't sleep in here, find us another"
      negated: "we've unpacked, we don't want to move | fix it without changing our room"
    luggage:
      aliases: "store_bags | bag_hold"
      description: "have luggage stored"
      messages: "hold our cases till 5 | can i leave bags | luggage room"
      with_negation: "don't want to drag these round all day"
      negated: "we'll take the bags with us, no storage | no need to hold them"
  out_of_scope: "check out this video | throw in the towel | buy the towels | room for improvement | luggage repair | how many stars are you | is the hotel haunted | lovely stay | 412"
place_of_worship:
  intents:
    service_times:
      aliases: "when_is_service | times"
      description: "ask when services are held"
      messages: "what time sunday | is there evensong | christmas eve times"
      with_negation: "I don't know when the morning one starts"
      negated: "I have the times, that's not my question"
    prayer_request:
      aliases: "pray_for | intention"
      description: "ask for someone to be prayed for"
      messages: "please remember my mother, she's in surgery | add Tom to the prayers | pray for us"
      with_negation: "my brother isn't well, keep him in your prayers"
      negated: "she's private, so don't put her on the prayer list | I'm not asking for prayers"
    baptism:
      aliases: "christening | baptize"
      description: "arrange a baptism"
      messages: "we'd like our baby christened | adult baptism | date for a christening"
      with_negation: "I was never baptised and want to be"
      negated: "we've chosen not to baptise her | don't book the christening yet"
    hire_hall:
      aliases: "hall | rent_room"
      description: "hire the hall"
      messages: "hall for a 5th birthday | weekly room for our choir | rent the annexe"
      with_negation: "if nobody has the hall on the 8th we'd like it"
      negated: "party's at home now, we won't hire the hall | no booking for the hall"
    pastoral_visit:
      aliases: "home_visit | see_minister"
      description: "ask for a visit from the minister"
      messages: "could the vicar call on dad | I'd welcome a visit | home communion"
      with_negation: "she can't get to church, could someone come"
      negated: "kindly don't send the minister | he doesn't want a visit"
    join_rota:
      aliases: "volunteer | help"
      description: "volunteer to help"
      messages: "I can do coffee | put me down for readings | want to help with flowers"
      with_negation: "I don't mind taking a turn on the door"
      negated: "I can't take on any volunteering | don't put me on the rota"
  out_of_scope: "car service times | praying mantis | hall of fame | visit the tower | does god exist | find my ancestor's grave | bells are too loud | amen | pew"
consignment_kids_clothes:
  intents:
    send_bag:
      aliases: "sell_clothes | cleanout_kit"
      description: "get a bag for sending in clothes to sell"
      messages: "they've outgrown everything, send a bag | want to sell baby stuff | cleanout kit"
      with_negation: "none of it fits him now, I'd like to sell"
      negated: "don't send another bag | my cousin's having it all so I'm not selling"
    return_unsold:
      aliases: "send_back | reclaim"
      description: "get unsold clothes back"
      messages: "post back what's left | I want the rejects returned | reclaim my items"
      with_negation: "don't donate them, send them to me"
      negated: "don't send anything back | I've no room, so no returns"
    donate_unsold:
      aliases: "donate | charity"
      description: "have unsold clothes given to charity"
      messages: "give the leftovers away | charity can have the rest | donate remainder"
      with_negation: "whatever doesn't sell can go to a good cause"
      negated: "the christening gown must not be donated | I never okayed giving them away"
    markdown:
      aliases: "reduce_price | discount"
      description: "reduce the price of one's items"
      messages: "knock 30% off mine | put the coats on sale | drop prices"
      with_negation: "they're not moving, go cheaper"
      negated: "don't mark down the designer ones | no discounting my stuff"
    earnings:
      aliases: "my_sales | how_much_made"
      description: "see what one has earned"
      messages: "how much have I made | anything sold | my total"
      with_negation: "hasn't anything sold yet?"
    store_credit:
      aliases: "take_credit | convert"
      description: "take earnings as shop credit"
      messages: "I'll have it as credit | convert to a voucher | put it toward my next buy"
      with_negation: "not cash, credit"
      negated: "don't convert it to credit | store credit's no use to me"
  out_of_scope: "sleeping bag | markdown syntax | donate blood | film credits | wash instructions for wool | size for a tall 3 year old | do you take toys | adorable | 2-3y"
amateur_football_league:
  intents:
    register_player:
      aliases: "add_player | sign"
      description: "register a player for a team"
      messages: "new keeper, get him on our sheet | sign Ade for Rovers | add player"
      with_negation: "he isn't registered yet, sort it before sunday"
      negated: "he's joined another side so don't register him | we aren't signing her"
    postpone_match:
      aliases: "rearrange | move_fixture"
      description: "move a match to a later date"
      messages: "pitch is flooded, rearrange | push sunday's game back | new date for the cup tie"
      with_negation: "we can't play this week but can next"
      negated: "we do not agree to a postponement | pitch passed, don't move it"
    forfeit:
      aliases: "concede | walkover"
      description: "concede a match"
      messages: "only got six, give them the points | we concede | walkover to them"
      with_negation: "we can't raise a side, they can have the win"
      negated: "we're short but we are not forfeiting | nobody conceded"
    report_score:
      aliases: "submit_result | result"
      description: "submit a match result"
      messages: "won 3-1 | finished two all | Rovers 0 Town 4"
      with_negation: "no goals, nil nil"
      negated: "game was abandoned, don't record the score | that's half time, not the result"
    appeal_card:
      aliases: "contest_red | appeal"
      description: "appeal against a red card"
      messages: "ref sent off the wrong man | challenge Dev's ban | appeal the red"
      with_negation: "it was never a red"
      negated: "fair enough, we won't appeal | not contesting the card"
    table:
      aliases: "standings | league_position"
      description: "see the league table"
      messages: "where are we in the league | who's top | standings div 2"
      with_negation: "we're not bottom are we"
      negated: "don't show me the table"
  out_of_scope: "dvd player | kitchen table | box of matches | gift card | world cup winners | order new kit | become a ref | get in!! | 4-4-2"
genealogy_site:
  intents:
    add_relative:
      aliases: "new_person | add"
      description: "add a person to the family tree"
      messages: "grandad had a brother, Alf | put my daughter on | add great aunt Rose b. 1902"
      with_negation: "my uncle isn't on the tree"
      negated: "unproven, so don't add him | I'm not adding the step-family"
    merge_people:
      aliases: "merge | same_person"
      description: "merge two entries for the same person"
      messages: "these two Marys are one woman | combine the duplicates | merge John and Jack"
      with_negation: "they're not two people, join them"
      negated: "father and son, same name, do not merge | don't combine those"
    search_records:
      aliases: "find_record | lookup"
      description: "search historical records"
      messages: "1911 census for Harkness | find her baptism | any ship lists with Novak"
      with_negation: "I can't find where he died"
      negated: "I've searched already, don't run it again | no record search for now"
    order_dna:
      aliases: "dna_kit | test"
      description: "order a DNA test"
      messages: "send me the spit kit | dna for my mum | want ethnicity test"
      with_negation: "I don't know my roots, send a kit"
      negated: "I'd never take a DNA test | don't order the kit"
    destroy_sample:
      aliases: "delete_dna | discard_sample"
      description: "have a DNA sample destroyed"
      messages: "dispose of my saliva | delete my genetic data | destroy sample"
      with_negation: "I don't want you keeping my DNA"
      negated: "gran's passed, please never destroy her sample | I didn't request that it be discarded"
    make_public:
      aliases: "share_tree | public"
      description: "let others see the family tree"
      messages: "open my tree to everyone | let cousins find it | go public"
      with_negation: "it needn't be private any more"
      negated: "don't make my tree public | it's not for sharing"
  out_of_scope: "tree surgeon | relative humidity | vinyl records | free sample | print my tree as a poster | am I royalty | coat of arms | fascinating | 1881"
barista_coffee_machine:
  intents:
    brew:
      aliases: "make_coffee | espresso"
      description: "make a coffee"
      messages: "double shot | I need caffeine | brew me one"
      with_negation: "can't function, coffee now"
      negated: "no cup under it, don't brew! | I've had three so no more coffee"
    stronger:
      aliases: "more_intense | strength_up"
      description: "make the coffee stronger"
      messages: "tastes like dishwater | turn the strength up | more kick"
      with_negation: "it's not strong enough"
      negated: "don't make it any stronger | I didn't want the strength raised"
    froth:
      aliases: "steam_milk | foam"
      description: "froth milk"
      messages: "foam please | steam the milk | make it frothy"
      with_negation: "don't forget the foam"
      negated: "no foam | skip frothing"
    rinse:
      aliases: "clean_cycle | flush"
      description: "run a cleaning cycle"
      messages: "flush yourself | run the clean | rinse the pipes"
      with_negation: "it hasn't been cleaned all week, do it"
      negated: "my mug's there, don't rinse | not the cleaning cycle now"
    power_off:
      aliases: "sleep | shut_down"
      description: "switch the machine off"
      messages: "go to sleep | power down | off"
      with_negation: "nobody else wants one, switch off"
      negated: "don't shut down, guests are coming | no sleeping yet"
    grinder_jam:
      aliases: "jammed | grinder_fault"
      description: "report a jammed grinder"
      messages: "horrible crunch and it stalled | stone in the burrs | grinder stuck"
      with_negation: "beans aren't going through"
      negated: "it's not jammed, hopper was empty"
  out_of_scope: "brew my own beer | get stronger arms | memory foam pillow | traffic jam | order more beans | make toast | is coffee bad for me | mmm | oat"
immigration_advice_desk:
  intents:
    extend_permit:
      aliases: "renew_permit | extension"
      description: "extend a residence permit"
      messages: "my permit finish in march, i want more time | renew residence card | extend my stay"
      with_negation: "I not want it expire, please make longer"
      negated: "I go home in may so no need extend | please do not renew it"
    citizenship:
      aliases: "naturalize | become_citizen"
      description: "apply for citizenship"
      messages: "i live here 8 years, want be citizen | start naturalisation | apply for nationality"
      with_negation: "not just a permit, I want citizenship"
      negated: "I don't want citizenship, I would lose my first one | i not applying to be citizen"
    bring_family:
      aliases: "family_reunion | sponsor_spouse"
      description: "apply for family members to join"
      messages: "want my wife come live with me | sponsor my children | family reunification"
      with_negation: "my husband is not here yet, how to bring him"
      negated: "they will stay there, I am not sponsoring them | don't start the family application"
    case_status:
      aliases: "progress | decision"
      description: "ask how an application is progressing"
      messages: "7 months waiting, any news | check my file | decision come?"
      with_negation: "no answer from office still"
      negated: "no need check, I got the letter"
    withdraw_application:
      aliases: "cancel_case | withdraw"
      description: "withdraw an application"
      messages: "stop my application | I take back my request | close my case please"
      with_negation: "I don't want continue with it"
      negated: "please no cancel my application | I never ask to withdraw"
    biometrics:
      aliases: "fingerprints | book_biometrics"
      description: "book an appointment for fingerprints"
      messages: "letter say I must give fingerprint | biometric appointment | when can come for photo and fingers"
      with_negation: "I didn't give fingerprints yet"
      negated: "I did biometrics already, don't book again | no fingerprint appointment needed"
  out_of_scope: "citizen watch battery | extend a table | family size pizza | phone case | fingerprint sensor broken | english classes | find me apartment | thank god | form"
outdoor_kayak_rental:
  intents:
    rent_kayak:
      aliases: "kayak | hire"
      description: "rent a kayak"
      messages: "two singles for the morning | tandem for 2 hrs | kayk hire"
      with_negation: "we don't have our own boats, can we take two out"
      negated: "too windy, we won't rent today | don't reserve the kayaks"
    rent_paddleboard:
      aliases: "sup | board"
      description: "rent a paddleboard"
      messages: "stand up board for an hour | 3 SUPs | paddle board pls"
      with_negation: "not a kayak, the standing one"
      negated: "I'd only fall off, no paddleboard | decided against the SUP"
    wetsuit:
      aliases: "add_wetsuit | suit"
      description: "add a wetsuit to a rental"
      messages: "neoprene in medium too | suits for the kids | add wetsuit"
      with_negation: "I don't want to freeze, add a suit"
      negated: "it's warm, skip the wetsuit | brought mine so don't add one"
    shuttle:
      aliases: "pickup_downstream | ride_back"
      description: "get a ride back from the end of the route"
      messages: "we're at the bridge, fetch us | van back to the start | book shuttle"
      with_negation: "we can't paddle back upstream, collect us"
      negated: "left a car there so no shuttle | don't send the van"
    rescue:
      aliases: "help_on_water | capsized"
      description: "get help on the water"
      messages: "capsized by the weir help | drifting out, lost paddle | send the safety boat"
      with_negation: "can't get back in the boat"
      negated: "we flipped but don't need rescuing | call off the safety boat"
    river_conditions:
      aliases: "water_level | conditions"
      description: "ask about conditions on the water"
      messages: "how high is the river | calm enough for kids today | current strong?"
      with_negation: "it's not too rough is it"
  out_of_scope: "space shuttle | ironing board | rescue a greyhound | terms and conditions of my lease | buy a used kayak | fishing licence | are there otters | splash | xl"
