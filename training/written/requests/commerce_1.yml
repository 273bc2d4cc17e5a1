fashion_store:
  intents:
    cancel_order:
      aliases: "cancel | void_purchase"
      description: "cancel an order before it ships"
      messages: "ordered by mistake, stop it | cancel #77120 | pls kill the order i just placed"
      with_negation: "I don't want the dress any more, don't ship it | can't you just cancel it"
      negated: "I know it's delayed but I do not want it cancelled | my son was messing with my phone, there's no order to cancel"
    return_item:
      aliases: "send_back | start_return"
      description: "send an item back for a refund"
      messages: "need a label for these jeans | colour's awful in person, it's going back | retrun the coat"
      with_negation: "I don't want another size, just take it back"
      negated: "I've decided against returning the boots | it's grown on me so no return"
    exchange:
      aliases: "swap_size | other_size"
      description: "swap an item for another size"
      messages: "same top in a 14 instead | too snug, trade for L | exchange for smaller"
      with_negation: "medium doesn't fit, send a large"
      negated: "no exchange necessary, it stretched | I'm not looking to swap sizes"
    return_policy:
      aliases: "can_i_return | returns_rules"
      description: "ask about the rules for returns"
      messages: "how many days do I get to send things back | are sale items returnable | who pays return postage"
      with_negation: "not returning anything yet, just wondering what the window is"
    refund_status:
      aliases: "where_is_refund | track_refund"
      description: "ask when a refund will arrive"
      messages: "you got my parcel a week ago, money? | when do I see the 45 back | refund eta"
      with_negation: "still haven't been refunded"
      negated: "refund's landed so no need to look into it"
    keep_order:
      aliases: "withdraw_cancellation | reinstate"
      description: "withdraw a cancellation so the order still ships"
      messages: "undo my cancellation | I still want it, send it after all | I know it's delayed but I do not want it cancelled"
      with_negation: "please don't go through with the cancellation"
      negated: "don't reinstate the order"
  out_of_scope: "cancel my dentist | exchange rate for yen | tax return deadline | add a scarf to my order | order these by price | who is the model in the photo | is your cotton organic | cute | size"
grocery_delivery:
  intents:
    book_slot:
      aliases: "reserve_delivery | slot"
      description: "reserve a delivery time"
      messages: "anything saturday morning | grab me the 6-7pm | want shopping brought tmrw"
      with_negation: "I haven't got a slot for this week, get me one"
      negated: "we're away so don't reserve a slot | no delivery wanted this week"
    add_item:
      aliases: "add | put_in_basket"
      description: "add a product to the order"
      messages: "chuck in 2 milk | forgot bananas | also dishwasher tabs"
      with_negation: "don't forget eggs | we've no bread, put a loaf on"
      negated: "don't add the crisps | I mentioned butter but I wasn't asking you to put it in"
    remove_item:
      aliases: "take_off | remove"
      description: "take a product off the order"
      messages: "lose the yoghurt | take the wine out | delete one of the rice"
      with_negation: "don't need the onions after all"
      negated: "do not remove the nappies | I didn't say take the cheese off"
    allow_substitutes:
      aliases: "subs_on | accept_alternatives"
      description: "allow similar products when something is sold out"
      messages: "any brand will do if that's gone | subs are fine | let picker choose alternative"
      with_negation: "if you haven't got it, something similar is ok"
      negated: "no substitutions, we have allergies | never swap in alternatives"
    missing_item:
      aliases: "not_in_bags | short_delivery"
      description: "report a product missing from a delivery"
      messages: "charged for salmon, got none | one bag short | wheres my coffee, its on the receipt"
      with_negation: "the tomatoes weren't in there"
      negated: "nothing is missing, it was under the potatoes | ignore me about the missing ham"
    spoiled:
      aliases: "bad_quality | gone_off"
      description: "report food that arrived spoiled"
      messages: "strawberries are furry | chicken expired yesterday | milk was sour"
      with_negation: "this lettuce isn't edible"
      negated: "it's not gone off, apparently that cheese smells that way"
  out_of_scope: "add 14 and 29 | remove a wine stain | substitute teacher jobs | slot machines | where are your apples grown | are the vans electric | my loyalty points | yum | semi"
online_auction:
  intents:
    bid:
      aliases: "place_bid | offer"
      description: "bid on a lot"
      messages: "go to 85 on the clock | put me in at 200 | raise mine by ten"
      with_negation: "I'm not losing this one, 150"
      negated: "too rich for me, don't bid | I was thinking aloud when I said 90, that's not a bid"
    retract_bid:
      aliases: "withdraw | undo_bid"
      description: "withdraw a bid"
      messages: "typed 1000 instead of 100, pull it | take my bid back | retract"
      with_negation: "I didn't mean to bid on that, remove it"
      negated: "my bid stands, don't withdraw it | not retracting"
    watch:
      aliases: "follow_lot | watchlist"
      description: "follow a lot without bidding"
      messages: "keep an eye on lot 44 for me | save to watchlist | ping me before it ends"
      with_negation: "don't bid, only follow it"
      negated: "no need to watch that one | keep it off my watchlist"
    list_item:
      aliases: "sell | new_listing"
      description: "put an item up for auction"
      messages: "I have a guitar to sell | start a listing | auction off my stamps"
      with_negation: "I don't use this camera, let's put it up"
      negated: "having slept on it I won't be selling the ring | don't list it yet"
    end_listing:
      aliases: "pull_listing | end_early"
      description: "end one's own auction early"
      messages: "sold it to a friend, take it down | end my auction now | pull the bike ad"
      with_negation: "it's no longer for sale, close it"
      negated: "let it run, do not end it early | why would I pull the listing? don't"
    unpaid:
      aliases: "buyer_didnt_pay | nonpayment"
      description: "report a winner who has not paid"
      messages: "winner has gone silent for a week | open unpaid case | deadbeat buyer"
      with_negation: "he won and never paid"
      negated: "she's paid now, don't open a case | I'm not reporting the buyer"
  out_of_scope: "watch the match live | bid for a council contract | list the planets | what's my vase worth | retract the awning | change my username | is this site legit | so close!! | lot"
florist:
  intents:
    order_bouquet:
      aliases: "send_flowers | buy"
      description: "order flowers for delivery"
      messages: "dozen roses to my wife friday | something cheerful for a sick friend, about 40 | tulips to 8 Park Ave"
      with_negation: "I can't be there for her birthday so I'd like flowers to go"
      negated: "I'm not ordering flowers today | my sister's already sent some so don't do a bouquet from me"
    add_card:
      aliases: "gift_note | message"
      description: "add a written note to the flowers"
      messages: "write love from Tom on it | include a note saying sorry | card: congrats on the baby"
      with_negation: "she won't know who it's from, put my name in a note"
      negated: "send them without a card | no note please, it's anonymous"
    add_vase:
      aliases: "vase | with_vase"
      description: "include a vase"
      messages: "glass vase too | can it come in something to stand them in | add the jug"
      with_negation: "the hospital doesn't have vases so include one"
      negated: "she has plenty, skip the vase | I didn't tick vase, don't add it"
    subscribe:
      aliases: "weekly_flowers | regular_delivery"
      description: "start regular flower deliveries"
      messages: "fresh bunch every monday for reception | monthly flowers for mum | start subscription"
      with_negation: "not just once, every fortnight"
      negated: "don't sign me up to a subscription | the last thing I want is regular deliveries"
    wilted:
      aliases: "complaint | dead_flowers"
      description: "report flowers that arrived in poor condition"
      messages: "drooping out of the box | half the heads snapped | brown petals on arrival"
      with_negation: "they didn't last a day"
      negated: "they weren't wilted, just thirsty | this isn't a complaint"
    care_tips:
      aliases: "how_to_care | keep_fresh"
      description: "ask how to look after cut flowers"
      messages: "how do I make them last | trim stems or leave | what's the sachet for"
      with_negation: "I don't know how often to change the water"
      negated: "I don't need care tips, I was a florist"
  out_of_scope: "order a bag of flour | add a graphics card | subscribe to a podcast | glue a broken vase | what does a yellow rose mean | do you run wreath workshops | will you dig my garden | gorgeous | pink ones"
electronics_warranty:
  intents:
    register_product:
      aliases: "register | activate_warranty"
      description: "register a new product"
      messages: "just bought the X200, serial 99812 | activate my guarantee | put the new tv on my account"
      with_negation: "haven't registered the blender yet, can I now"
      negated: "it's a gift so don't register it to me | I'd just as soon not register"
    check_coverage:
      aliases: "still_covered | warranty_status"
      description: "ask whether a product is under warranty"
      messages: "when does my cover run out | is a 2 yr old soundbar still guaranteed | warranty left?"
      with_negation: "it hasn't expired has it"
      negated: "no need to check the coverage, I know it's lapsed"
    extend_warranty:
      aliases: "buy_cover | extended_plan"
      description: "buy a longer warranty"
      messages: "add three more years | I'll take the protection plan | extnd cover"
      with_negation: "don't want to be left uncovered, extend it"
      negated: "for the last time I don't want the extended warranty | decline the extra cover"
    repair:
      aliases: "send_for_repair | fix"
      description: "have a faulty product repaired"
      messages: "lines across the screen, please fix | book it in at the service centre | speaker crackles, mend it"
      with_negation: "it won't charge, can you repair it"
      negated: "don't book the repair, an update cured it | I'm not sending it in"
    replace:
      aliases: "swap_unit | replacement"
      description: "get a new unit in place of a faulty one"
      messages: "third fault, I want a new one | swap it for a fresh unit | dead on arrival send another"
      with_negation: "not another repair, a replacement"
      negated: "please don't replace it, all my data's on there | I never asked for a new unit"
    manual:
      aliases: "user_guide | instructions"
      description: "get a product's manual"
      messages: "pdf guide for the X200 | lost the booklet | instructions in spanish"
      with_negation: "there was no manual in the box"
      negated: "don't just send me the manual | I've read the guide, I don't need it again"
  out_of_scope: "register for swimming lessons | mobile coverage in wales | extend my kitchen | repair my fence | sell my old tv to you | when's the next model out | manual or automatic gearbox | meh | serial"
meal_kit_box:
  intents:
    skip_week:
      aliases: "skip | no_box"
      description: "skip one week's box"
      messages: "leave out the 14th | fridge is full, miss next week | skip a box"
      with_negation: "don't send one this coming week"
      negated: "we're home after all so don't skip | I hit skip but didn't mean it"
    cancel_plan:
      aliases: "unsubscribe | quit"
      description: "end the subscription"
      messages: "we're done with the boxes | close my plan | I have enjoyed it very much, but with regret I must ask you to end my subscription."
      with_negation: "don't send any more, ever"
      negated: "I'm grumbling, not cancelling | do not end my subscription"
    reactivate:
      aliases: "restart | come_back"
      description: "restart an ended subscription"
      messages: "miss you guys, start me up again | rejoin | turn my old plan back on"
      with_negation: "haven't had a box since spring, want them again"
      negated: "stop asking, I'm not coming back | I did not authorise reactivating"
    more_servings:
      aliases: "bigger_box | upsize"
      description: "increase the number of servings"
      messages: "make it for 4 people | son's moved home so bigger box | up the portions"
      with_negation: "two servings doesn't feed us"
      negated: "don't increase the servings | bigger box? no"
    go_vegetarian:
      aliases: "veggie_plan | meat_free"
      description: "switch to the vegetarian plan"
      messages: "veggie from now on | move us to plant based | switch to the green plan"
      with_negation: "we don't eat meat now"
      negated: "we are not going vegetarian | please don't put us on the veggie plan"
    refer:
      aliases: "invite_friend | referral"
      description: "invite a friend with a free box"
      messages: "give my sister a free trial | my referral link | invite a coworker"
      with_negation: "my mate hasn't tried you, can I send him one"
      negated: "I don't want to refer anybody | never email invites to my contacts"
  out_of_scope: "skip this song | cancel the milkman | boxing lessons | reactivate my sim | how do I recycle the ice packs | floor plan of your warehouse | do you sell knives | delish | weds"
parcel_locker:
  intents:
    pickup_code:
      aliases: "resend_code | get_pin"
      description: "get the code that opens a locker"
      messages: "at the lockers, what do i enter | resend qr | deleted the text with my pin"
      with_negation: "didn't get a code"
      negated: "got it now, don't send another code | I don't need the pin"
    extend_hold:
      aliases: "more_time | keep_longer"
      description: "keep a parcel in the locker for longer"
      messages: "give me 2 more days | hold till sunday | extend storage"
      with_negation: "I can't get there before it expires | don't send it back yet, I need another day"
      negated: "going tonight so no extension | needn't hold it any longer than usual"
    door_stuck:
      aliases: "wont_open | jammed"
      description: "report a locker door that fails to open"
      messages: "it clicked but stayed shut | compartment 18 jammed | screen says open, door says otherwise"
      with_negation: "door isn't opening"
      negated: "it wasn't stuck, I was pulling the wrong one"
    redirect:
      aliases: "other_locker | reroute"
      description: "send a parcel to a different locker"
      messages: "use the one at the station instead | reroute to locker near work | change pickup point"
      with_negation: "not that locker, the supermarket one"
      negated: "do not redirect my parcel | I'd hate for it to be rerouted, leave it"
    send_parcel:
      aliases: "ship | drop_off"
      description: "send a parcel from a locker"
      messages: "post a shoebox to Leeds | buy a label | i want ship small package"
      with_negation: "I've no printer but want to send something"
      negated: "I'm not sending anything | took it to the post office already, so no label"
    find_locker:
      aliases: "nearest | locations"
      description: "find a locker nearby"
      messages: "closest one to me | any in Didsbury | locker map"
      with_negation: "I don't know where your lockers are"
      negated: "I know where it is, no directions needed"
  out_of_scope: "pickup truck hire | my car door is stuck | redirect a web page | what's inside my parcel | can I host a locker at my shop | gym locker rental | are there cameras | it's raining | 6 digits"
jeweller:
  intents:
    resize:
      aliases: "ring_size_change | size_ring"
      description: "have a ring made larger or smaller"
      messages: "ring spins on my finger | take it up to an N | resize wedding band"
      with_negation: "it won't go over my knuckle"
      negated: "don't resize it until after the baby | it fits, no sizing needed"
    engrave:
      aliases: "inscription | add_engraving"
      description: "have words engraved on a piece"
      messages: "put our date inside | initials on the locket | engrave 'always' pls"
      with_negation: "I don't want it plain, add her name"
      negated: "we chose not to engrave it | please leave it without an inscription"
    appraise:
      aliases: "valuation | worth"
      description: "have a piece valued"
      messages: "what's gran's brooch worth | written valuation for insurance | apraisal appointment"
      with_negation: "no idea what it's worth, could you tell me"
      negated: "I don't care to have it valued | not after an appraisal"
    polish:
      aliases: "clean | restore_shine"
      description: "have a piece cleaned and polished"
      messages: "silver's gone black | buff out the scratches | make it sparkle again"
      with_negation: "it doesn't shine like it did"
      negated: "for goodness' sake don't polish it, the patina is the point | no cleaning"
    sell_gold:
      aliases: "sell | cash_for_gold"
      description: "sell jewellery to the shop"
      messages: "will you buy my old chains | cash for 9ct scrap | want sell bracelet"
      with_negation: "I never wear these, make me an offer"
      negated: "it is not for sale | I'd never sell it"
    reset_stone:
      aliases: "loose_stone | fix_setting"
      description: "have a loose or lost stone set"
      messages: "diamond is rattling | sapphire fell out, I have it | claw is bent"
      with_negation: "stone isn't sitting tight"
      negated: "don't reset the stone for now | the stone's not loose"
  out_of_scope: "resize this image | translate into polish | reset my phone | ring me later | staff appraisal template | do you pierce ears | birthstone for may | she said yes!! | carat"
marketplace_seller:
  intents:
    raise_price:
      aliases: "price_up | increase"
      description: "increase a listing's price"
      messages: "mugs go up to 14 | add 10% across the shop | charge more for the prints"
      with_negation: "I'm not covering costs at 9, make it 12"
      negated: "don't raise my prices | I considered an increase but won't"
    lower_price:
      aliases: "price_down | discount"
      description: "reduce a listing's price"
      messages: "knock 5 off the scarves | mark down old stock | drop it to 19"
      with_negation: "they aren't selling, make them cheaper"
      negated: "I won't lower the price for anyone | stop suggesting markdowns"
    holiday_mode:
      aliases: "pause_shop | away"
      description: "pause the shop for a while"
      messages: "shut the shop for two weeks | away mode on | hide my listings till I'm back"
      with_negation: "I can't post orders this month, pause me"
      negated: "my partner will ship so don't pause the shop | no holiday mode"
    close_shop:
      aliases: "delete_shop | stop_selling"
      description: "close the shop permanently"
      messages: "retiring, shut it down for good | delete my store | I quit selling here"
      with_negation: "not a pause, close it forever"
      negated: "I've no plans to close the shop | please don't delete my store over this"
    promote:
      aliases: "boost | advertise"
      description: "pay to promote a listing"
      messages: "boost the candles, 5 a day | get me to top of search | run ads on it"
      with_negation: "nobody's seeing my stuff, let's advertise"
      negated: "I am not paying to boost anything | don't promote that one"
    refund_buyer:
      aliases: "issue_refund | give_money_back"
      description: "refund a buyer"
      messages: "give order 311 their money back | refund her the postage | reimburse that customer"
      with_negation: "it never reached him so pay him back"
      negated: "do not refund him, tracking shows delivered | no refund until it's back with me"
  out_of_scope: "raise the blinds | when does the corner shop close | promote Dan to manager | price of bitcoin | rename my shop | refund my own listing fees | photography tips | first sale woo | sku"
loyalty_club:
  intents:
    points:
      aliases: "points_total | check_points"
      description: "see how many points one has"
      messages: "how many stars have i got | points? | what's my total now"
      with_negation: "don't spend any, just tell me how many I have"
      negated: "I didn't ask for my points total"
    redeem:
      aliases: "spend_points | use_reward"
      description: "spend points on a reward"
      messages: "swap 500 for the voucher | use my points on this | cash them in"
      with_negation: "don't want them to go to waste, get me the tote"
      negated: "don't use my points, I'm saving up | I'll check out without redeeming"
    missing_points:
      aliases: "claim_points | not_credited"
      description: "claim points that were not added"
      messages: "forgot to scan on saturday, have receipt | I'm owed 80 from last shop | add points from this purchase"
      with_negation: "yesterday's points never showed"
      negated: "they've appeared, no claim needed | not worth claiming for 3 points"
    donate_points:
      aliases: "give_to_charity | donate"
      description: "give points to a charity"
      messages: "send them to the food bank | give my stars to a good cause | donate 1000"
      with_negation: "I won't use them, let a charity have them"
      negated: "I don't wish to donate my points | no charity round this time"
    join:
      aliases: "enrol | sign_up"
      description: "join the loyalty scheme"
      messages: "make me a member | i want start collecting | sign up"
      with_negation: "I'm not a member yet, can I be"
      negated: "no, I don't want to join your club | quit trying to enrol me"
    leave:
      aliases: "quit_scheme | close_membership"
      description: "leave the loyalty scheme"
      messages: "end my membership | take me out of the programme | i quit the club"
      with_negation: "I no longer want to be a member"
      negated: "I'm not leaving the scheme | don't close my membership just because I was inactive"
  out_of_scope: "points on my driving licence | join two pdfs | donate a sofa | sell my points to a stranger | who came up with the scheme name | is the high street store open | good point | ta | gold"
print_shop:
  intents:
    print_job:
      aliases: "order_printing | print"
      description: "order printed copies"
      messages: "500 flyers a5 | run off 30 of this | need business cards by thurs"
      with_negation: "proof has no mistakes, go ahead and print"
      negated: "STOP do not print, wrong phone number on it | nothing's to be printed until my boss signs off"
    laminate:
      aliases: "lamination | plastic_coat"
      description: "have prints laminated"
      messages: "seal them in plastic | gloss lamination on the signs | make them wipe clean"
      with_negation: "they mustn't get soggy outdoors, coat them"
      negated: "don't laminate, people need to write on them | unlaminated please"
    bind:
      aliases: "binding | make_booklet"
      description: "have pages bound"
      messages: "spiral on the left | hardback my thesis | comb bind 3 sets"
      with_negation: "I don't want loose pages"
      negated: "no binding | I'd prefer they weren't bound"
    proof:
      aliases: "sample | see_proof"
      description: "see a sample before printing"
      messages: "can I check one first | email a mockup | hard proof please"
      with_negation: "don't run them all till I've seen a sample"
      negated: "we can skip the proof | a sample won't be needed"
    quote:
      aliases: "price | estimate"
      description: "ask what a job would cost"
      messages: "how much for 1000 leaflets | cost to laminate a3 | price on binding"
      with_negation: "not ordering yet, what would 50 posters be"
      negated: "I have your quote, don't redo it"
    misprint:
      aliases: "print_error | bad_job"
      description: "report a job that was printed wrongly"
      messages: "backs are upside down | our red came out orange | text chopped off at edge"
      with_negation: "these don't match the proof"
      negated: "it's no misprint, the typo was ours"
  out_of_scope: "laminate flooring prices | inspirational quote | proof of pythagoras | my home printer is jammed | bind a key in vim | design a logo for me | do you sell stamps | cmyk | hold on a mo"
farm_veg_share:
  intents:
    exclude_item:
      aliases: "dislike | never_send"
      description: "keep a vegetable out of future boxes"
      messages: "we hate celery | blacklist beetroot | leave out fennel from now on"
      with_negation: "no more turnips please"
      negated: "don't exclude kale, we've come to like it | I wasn't asking you to block leeks"
    add_eggs:
      aliases: "eggs | egg_share"
      description: "add eggs to the weekly box"
      messages: "half dozen eggs each week too | put us on the egg share | eggs as well pls"
      with_negation: "can't we get eggs with it?"
      negated: "we keep hens so no eggs | don't add the egg share"
    box_contents:
      aliases: "whats_in_box | this_week"
      description: "ask what is in the next box"
      messages: "what are we getting thursday | any tomatoes this week | contents list"
      with_negation: "haven't seen this week's list"
      negated: "don't tell me what's in it, I like the surprise"
    donate_box:
      aliases: "give_away | donate"
      description: "give a week's box to charity"
      messages: "we're away, let the shelter have it | donate this week | pass ours to a family in need"
      with_negation: "we won't collect it so give it away"
      negated: "please don't donate ours, I'm on my way | not giving this one away"
    change_pickup:
      aliases: "other_site | pickup_point"
      description: "change where the box is collected"
      messages: "switch us to the school site | collect from the market instead | new pickup spot"
      with_negation: "can't get to the farm now, use the library drop"
      negated: "don't change our pickup point | I've abandoned the idea of switching sites"
    volunteer:
      aliases: "work_shift | help_out"
      description: "sign up to help on the farm"
      messages: "I can weed on saturday | need hands for harvest? count me in | volunteer shift"
      with_negation: "I don't mind mud, put me on the rota"
      negated: "I can't volunteer this season | don't put my name down for a shift"
  out_of_scope: "exclude a folder from backup | easter egg hunt tickets | change my pickup's tyres | volunteer fire brigade | what wood are the boxes made of | buy a tractor | do you spray | muddy carrots ha | kg"
