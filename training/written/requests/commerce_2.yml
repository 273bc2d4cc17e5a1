appliance_delivery:
  intents:
    haul_away:
      aliases: "take_old | recycle_old"
      description: "have the old appliance taken away"
      messages: "take the old fridge with you | add disposal | get rid of my dead washer"
      with_negation: "I don't want the old one left here"
      negated: "My neighbour is having the old one, so please don't take it away. | no haul away"
    install:
      aliases: "connect | fitting"
      description: "have the new appliance installed"
      messages: "plumb it in too | add installation | can they wire the cooker"
      with_negation: "I can't connect it myself"
      negated: "kitchen's not finished, don't install it | deliver without fitting"
    change_address:
      aliases: "other_address | redirect"
      description: "change the delivery address"
      messages: "send it to 4 Birch Way instead | wrong house number on the order | deliver to my mum's"
      with_negation: "not the old flat, the new one"
      negated: "address is right, don't change it | I never asked for a redirect"
    change_day:
      aliases: "reschedule | other_date"
      description: "change the delivery date"
      messages: "make it saturday | any earlier day | push delivery a week"
      with_negation: "nobody's home tuesday, pick another"
      negated: "I booked the day off so do not reschedule | no date change"
    track:
      aliases: "where_is_van | eta"
      description: "ask when the delivery will arrive"
      messages: "how many stops away | what time today | wheres my freezer"
      with_negation: "slot's over and they haven't come"
      negated: "no need to track, they're outside"
    refuse_delivery:
      aliases: "reject | send_back"
      description: "refuse a delivery"
      messages: "huge dent, it's going back on the van | I'm rejecting it | wrong model, take it away"
      with_negation: "I won't accept this one"
      negated: "tiny scratch, I'm not refusing it | don't send it back"
  out_of_scope: "install an app | change my email address | refuse collection day | haul video | change the colour of my order | how loud is the spin | tip the crew? | big box | 60cm"
gift_card_service:
  intents:
    buy_card:
      aliases: "purchase | new_gift_card"
      description: "buy a gift card"
      messages: "50 voucher for my niece | e-gift by email | want gift card"
      with_negation: "don't know what to get him so a voucher"
      negated: "I'm not buying a gift card | chose a real present so no voucher"
    activate:
      aliases: "enable_card | activate_card"
      description: "activate a gift card"
      messages: "switch on the voucher I got | activate 6034 | make it usable"
      with_negation: "shop didn't activate it, can you"
      negated: "don't activate it till christmas | no activation yet"
    value_left:
      aliases: "check_value | remaining"
      description: "see how much is left on a gift card"
      messages: "what's left on it | any money on this voucher | check value"
      with_negation: "no idea how much is on here"
      negated: "I know what's on it, don't check"
    declined:
      aliases: "not_working | code_invalid"
      description: "report a gift card that was refused"
      messages: "checkout says invalid code | till rejected it | voucher errors out"
      with_negation: "the code won't go through"
      negated: "it wasn't refused, I typed O for 0"
    resend:
      aliases: "send_again | redeliver"
      description: "send a digital gift card again"
      messages: "she deleted the email, send again | resend the e-voucher | fire it over once more"
      with_negation: "he never received it"
      negated: "she found it, don't resend | no second email"
    extend_expiry:
      aliases: "more_time | expired"
      description: "extend a gift card's expiry date"
      messages: "runs out friday, give me longer | revive an expired voucher | extend it"
      with_negation: "I couldn't use it in time"
      negated: "spending it today so no extension | don't bother extending"
  out_of_scope: "activate windows | birthday card verse | value of my house | milk expiry | swap it for cash | design my own | gift wrap | yay | 16 digits"
bookshop_preorders:
  intents:
    preorder:
      aliases: "reserve_upcoming | order_ahead"
      description: "order a book before its release"
      messages: "put me down for the sequel | want it on release day | pre order"
      with_negation: "it's not out yet but I want a copy"
      negated: "I'll wait for paperback, don't preorder | wasn't preordering, only asking"
    cancel_preorder:
      aliases: "cancel | drop_order"
      description: "cancel a preorder"
      messages: "take me off the list for it | cancel my advance order | got it as a gift, drop mine"
      with_negation: "I no longer want the one I preordered"
      negated: "even if it's delayed, don't cancel | I'm not dropping my preorder"
    signed_copy:
      aliases: "autographed | signed"
      description: "ask for a signed copy"
      messages: "autographed if possible | get it dedicated to Anna | signed edition"
      with_negation: "not the plain one, the signed"
      negated: "needn't be signed | don't get it autographed"
    gift_wrap:
      aliases: "wrap | wrapping"
      description: "have a book gift wrapped"
      messages: "wrap it nicely | paper and ribbon pls | it's a present, wrap"
      with_negation: "I can't wrap to save my life, do it for me"
      negated: "no wrapping | I want to write in it first so don't wrap it"
    restock_alert:
      aliases: "notify_me | back_in_stock"
      description: "be told when a book is back in stock"
      messages: "ping me when you have more | email when it's back | stock alert"
      with_negation: "you don't have it now, let me know when you do"
      negated: "don't notify me, got it elsewhere | no alerts"
    trade_in:
      aliases: "sell_used | buyback"
      description: "sell used books to the shop"
      messages: "two boxes of paperbacks to sell | buy my old textbooks? | trade in for credit"
      with_negation: "I won't reread these, will you buy them"
      negated: "couldn't part with them, not selling | forget the trade-in"
  out_of_scope: "chicken wrap | signed integer | cancel the noise | world trade | rebind an old bible | host my launch | shop cat's name | bookworm | hardback"
phone_repair_kiosk:
  intents:
    replace_screen:
      aliases: "screen | cracked_glass"
      description: "have a screen replaced"
      messages: "smashed the front | spiderweb crack, new glass pls | screen swap"
      with_negation: "touch doesn't work since I dropped it"
      negated: "I can live with the crack, don't replace the screen | no new screen"
    replace_battery:
      aliases: "battery | new_battery"
      description: "have a battery replaced"
      messages: "dies at 40% | battery's swollen | new batery"
      with_negation: "it won't last till lunch"
      negated: "leave the battery alone | I didn't authorise a battery swap"
    recover_data:
      aliases: "get_photos | data_rescue"
      description: "recover data from a dead phone"
      messages: "just get my baby pics off it | rescue contacts | data recovery"
      with_negation: "I don't care about the phone, only the photos"
      negated: "it's all backed up so no recovery | don't go into my data"
    factory_reset:
      aliases: "wipe | erase"
      description: "have a phone erased"
      messages: "wipe it, I'm selling | back to factory | clear everything off"
      with_negation: "I don't want anything left on it"
      negated: "fix it but DO NOT wipe it | if it needs a reset then don't"
    repair_price:
      aliases: "quote | cost"
      description: "ask what a repair costs"
      messages: "how much for a pixel screen | battery price | cost to fix port"
      with_negation: "don't start, just quote me"
      negated: "price doesn't matter, skip the quote"
    is_it_done:
      aliases: "status | ready"
      description: "ask whether a repair is finished"
      messages: "can I come get it | done yet | job 41 ready"
      with_negation: "isn't it fixed by now"
  out_of_scope: "windscreen chip | battery hens | recover from flu | factory tour | sell me a case | which phone is best | fix my toaster | butterfingers | 128gb"
rental_formalwear:
  intents:
    hire_suit:
      aliases: "rent | book_outfit"
      description: "hire a suit"
      messages: "tux for the 14th | morning suits for 5 ushers | need dinner jacket"
      with_negation: "I don't own a suit and there's a ball"
      negated: "dress code changed, I won't be hiring | don't reserve the tux"
    buy_suit:
      aliases: "keep_it | purchase"
      description: "buy a hired suit"
      messages: "love it, can I keep it | buy the one I rented | purchase outright"
      with_negation: "I don't want to give it back, sell it to me"
      negated: "I'm not buying it | don't charge me to keep it, it's on its way"
    measurements:
      aliases: "sizes | update_size"
      description: "give or update measurements"
      messages: "chest 42 waist 36 | I've gone up a collar size | inside leg 31"
      with_negation: "I'm not a 38 now, put 40"
      negated: "don't update my sizes | those numbers were my brother's, don't use them"
    add_shoes:
      aliases: "shoes | footwear"
      description: "add shoes to a hire"
      messages: "patent 10s as well | include shoes | need footwear too"
      with_negation: "I've no smart shoes"
      negated: "wearing my own, no shoes | suit without the footwear"
    late_return:
      aliases: "return_later | extend"
      description: "return a hire later than agreed"
      messages: "bring it back wednesday ok? | need two more days | returning late"
      with_negation: "can't get it back by monday"
      negated: "it won't be late after all | no extra days needed"
    stain:
      aliases: "damage | report_stain"
      description: "report a stain or damage"
      messages: "red wine down the front | split the trousers dancing | burn on cuff"
      with_negation: "the mark won't come out"
      negated: "there's no stain, it was water"
  out_of_scope: "file a law suit | horse shoes | wood stain | measurements of a tennis court | how to tie a bow tie | best man speech | hire a limo | dapper | 40R"
pawn_shop:
  intents:
    pawn_item:
      aliases: "new_pledge | pawn"
      description: "pawn an item"
      messages: "what'll you lend on a gold chain, I'll bring it | pledge my guitar | need cash against my watch"
      with_negation: "I don't want to sell it, only pawn it"
      negated: "got paid so I'm not pawning it | don't write up a pledge"
    redeem:
      aliases: "get_back | buy_back"
      description: "get a pawned item back"
      messages: "coming for my ring today | redeem ticket 551 | I've got the money, want it back"
      with_negation: "I don't want to leave it there another day"
      negated: "can't redeem this month | not collecting it yet"
    extend_pledge:
      aliases: "renew | more_time"
      description: "extend the time to get an item back"
      messages: "roll it over | another month please | renew my ticket"
      with_negation: "I can't pay it all yet, give me longer"
      negated: "don't roll it over | no extension this time"
    forfeit:
      aliases: "let_it_go | give_up"
      description: "give up a pawned item"
      messages: "keep it, I'm done | let it go | you can sell the console"
      with_negation: "I won't be back for it"
      negated: "please don't sell it, it was my mum's | I'm not giving it up"
    amount_due:
      aliases: "what_i_owe | payoff"
      description: "ask what it costs to get an item back"
      messages: "how much to get it out | total on 551 | what's owing"
      with_negation: "I don't know what it's up to now"
    lost_ticket:
      aliases: "missing_receipt | duplicate_ticket"
      description: "report a lost pawn ticket"
      messages: "lost my slip | ticket got thrown out | need duplicate"
      with_negation: "can't find the paper you gave me"
      negated: "ticket isn't lost, found it | no duplicate needed"
  out_of_scope: "pawn moves in chess | redeem a coupon | pledge of allegiance | lost train ticket | any drills for sale | is my painting fake | are you on tv | skint | 9ct"
custom_tshirt_orders:
  intents:
    approve_artwork:
      aliases: "approve_proof | go_to_print"
      description: "approve the artwork for printing"
      messages: "mockup's perfect, run it | approved | good to print"
      with_negation: "no changes, go"
      negated: "that is not an approval | don't go to print until the coach sees it"
    edit_artwork:
      aliases: "change_design | tweak"
      description: "ask for a change to the artwork"
      messages: "logo bigger | move the text to the back | fix the spelling of Rhys"
      with_negation: "the red isn't right, darken it"
      negated: "don't touch the design | I take back the tweak, no edits"
    increase_quantity:
      aliases: "add_more | more_shirts"
      description: "add shirts to an order"
      messages: "make it 60 | five more larges | two more people joined"
      with_negation: "40 won't be enough"
      negated: "don't add any more | they dropped out so no extras"
    reduce_quantity:
      aliases: "fewer | cut_order"
      description: "take shirts off an order"
      messages: "down to 30 | drop the smalls | three fewer"
      with_negation: "we don't need that many"
      negated: "don't cut the order, we'll sell spares | not reducing"
    rush_order:
      aliases: "expedite | rush"
      description: "have an order made faster"
      messages: "need them by thursday now | express it | can you speed it up"
      with_negation: "next week's no good, event is saturday"
      negated: "don't rush it, the fee's too high | standard is fine, no express"
    reorder:
      aliases: "same_again | repeat"
      description: "repeat an earlier order"
      messages: "same as last year | rerun the staff polos | repeat 2210"
      with_negation: "none left from last time, do them again"
      negated: "don't repeat the old order | we won't reorder"
  out_of_scope: "rush hour | approve my leave | artwork for my lounge | reduce a fraction | print on a cake | will they shrink | sponsor our team | sweet | XXL"
firewood_and_fuel:
  intents:
    order_oil:
      aliases: "heating_oil | fill_tank"
      description: "order heating oil"
      messages: "500 litres kerosene | tank's on the red, fill it | oil pls"
      with_negation: "we've hardly any oil and it won't last the week"
      negated: "I'll wait for the price to fall, don't order oil | tank's full, no delivery"
    order_logs:
      aliases: "firewood | logs"
      description: "order firewood"
      messages: "a cubic metre of ash | load of kiln dried | need wood for the stove"
      with_negation: "not oil, logs"
      negated: "we felled a tree so no logs this year | don't bring firewood"
    oil_price:
      aliases: "price_today | quote"
      description: "ask the price of heating oil"
      messages: "pence per litre today | what's 1000L cost | oil price"
      with_negation: "not ordering, just the price"
      negated: "I didn't ask for a quote"
    auto_fill:
      aliases: "automatic_delivery | top_up_scheme"
      description: "have the tank refilled automatically"
      messages: "just come whenever it's low | join the auto scheme | keep me topped up"
      with_negation: "I never want to run dry again, make it automatic"
      negated: "don't fill it unless I ask | no automatic deliveries"
    stack:
      aliases: "stacking | put_away"
      description: "have delivered logs stacked"
      messages: "stack them in the shed | add stacking | can the driver put them away"
      with_negation: "I can't carry them, please stack"
      negated: "just tip them, no stacking | needn't stack"
    spill:
      aliases: "oil_leak | report_spill"
      description: "report an oil spill"
      messages: "oil all over the drive | tank is weeping | strong smell and a rainbow puddle"
      with_negation: "driver didn't stop in time and it overflowed"
      negated: "no spill, it was rainwater"
  out_of_scope: "olive oil | server logs | stack overflow | autofill my form | service my stove | light a fire how | buy your tanker | chilly | 900"
cosmetics_shop:
  intents:
    shade_match:
      aliases: "find_shade | colour_match"
      description: "find the right shade of a product"
      messages: "which foundation for olive skin | match me | I'm NC30 elsewhere, what here"
      with_negation: "I don't know my shade"
      negated: "I know my shade, skip the matching | no colour match needed"
    samples:
      aliases: "free_sample | tester"
      description: "get samples"
      messages: "throw in some minis | tester of the serum | can i try before buying"
      with_negation: "don't forget my freebies"
      negated: "no samples, they go in the bin | leave out the testers"
    reaction:
      aliases: "allergy | skin_problem"
      description: "report a bad reaction to a product"
      messages: "rash after the night cream | eyes puffed up | it burns"
      with_negation: "my skin hasn't stopped itching since I used it"
      negated: "it wasn't a reaction to your cream, it's hay fever"
    ingredients:
      aliases: "whats_in_it | formula"
      description: "ask what a product contains"
      messages: "any nuts in the balm | full inci list | is it fragrance free"
      with_negation: "there's no retinol in it, is there"
      negated: "I don't need the ingredient list"
    auto_replenish:
      aliases: "subscribe | repeat_delivery"
      description: "have a product sent regularly"
      messages: "send the cleanser every 2 months | subscribe and save | auto ship"
      with_negation: "I don't want to keep reordering by hand"
      negated: "one time only, don't subscribe me | I never opted into auto ship"
    write_review:
      aliases: "review | rate"
      description: "review a product"
      messages: "five stars for the mascara | want to leave feedback on the toner | post my review"
      with_negation: "can't praise this lipstick enough, where do I rate it"
      negated: "I'm not writing a review | stop asking me to rate things"
  out_of_scope: "lamp shade | soil samples | chemical reaction homework | cake ingredients | be your influencer | empty jar recycling | botox prices | slay | spf"
season_tickets:
  intents:
    renew_season_ticket:
      aliases: "renew | keep_seat"
      description: "renew a season ticket"
      messages: "same seat next season | renew me and my lad | sign me up for another year"
      with_negation: "don't give my seat away, I'm renewing"
      negated: "after that season? not renewing | do not auto renew me"
    relocate_seat:
      aliases: "move_seat | change_seat"
      description: "move to a different seat"
      messages: "get me in the family stand | want to sit by my brother | higher up please"
      with_negation: "I can't see from row A, move me"
      negated: "sat here 30 years, I'm not moving | don't relocate me"
    forward_ticket:
      aliases: "share_ticket | send_to_friend"
      description: "pass one match's ticket to a friend"
      messages: "send saturday's to my mate | Dave's using mine | forward ticket"
      with_negation: "I can't go so give it to Jen"
      negated: "I'm going after all, don't forward it | not passing it on"
    cup_scheme:
      aliases: "auto_cup | join_cup"
      description: "buy cup match tickets automatically"
      messages: "opt me in for all cup games | auto cup on | get every home tie"
      with_negation: "don't want to miss a cup night, enrol me"
      negated: "keep me out of the cup scheme | I didn't join auto cup"
    away_ballot:
      aliases: "away_tickets | ballot"
      description: "enter the draw for away tickets"
      messages: "put me in for the derby away | enter ballot | apply for away end"
      with_negation: "never won one but enter me"
      negated: "can't travel so don't enter me | no ballot for me"
    turnstile_problem:
      aliases: "wont_scan | entry_problem"
      description: "report a ticket that fails at the gate"
      messages: "red light at gate 9 | says already used | barcode rejected"
      with_negation: "it won't let me in"
      negated: "no problem at the gate, I'm in"
  out_of_scope: "season the soup | relocate to spain | cup of tea | toilet seat | sack the manager | who's injured | stadium tour | come on you blues | block"
crowdfunding_backers:
  intents:
    pledge:
      aliases: "back | support"
      description: "back a project"
      messages: "I'm in for 40 | back the lamp | early bird tier pls"
      with_negation: "can't resist, count me in"
      negated: "looks like vapourware, I'm not backing it | don't pledge for me"
    cancel_pledge:
      aliases: "back_out | unpledge"
      description: "cancel a pledge"
      messages: "pull my 40 | I'm backing out | cancel pledge"
      with_negation: "I don't believe in it now, take me out"
      negated: "I'm worried but don't cancel my pledge | not backing out"
    change_reward:
      aliases: "switch_tier | other_reward"
      description: "choose a different reward"
      messages: "go up to the deluxe | swap to the two pack | change tier"
      with_negation: "not the poster, the book"
      negated: "don't change my tier | I'll stick, no switching"
    reward_status:
      aliases: "when_ships | fulfilment"
      description: "ask when a reward will be sent"
      messages: "it's a year late, when | shipping date? | has wave 2 gone out"
      with_negation: "still no reward"
      negated: "I'm patient, not asking for a date"
    message_creator:
      aliases: "contact | ask_creator"
      description: "send a message to a project's creator"
      messages: "ask them if it does 240v | write to the maker | pass this on to the team"
      with_negation: "I don't know how to reach the creator"
      negated: "don't pass that on to the creator | no need to message them"
    report_project:
      aliases: "scam | flag"
      description: "report a project as fraudulent"
      messages: "these photos are stolen | it's a scam | flag this campaign"
      with_negation: "this product doesn't exist, investigate"
      negated: "I'm not calling it a scam | slow isn't fraud, don't report them"
  out_of_scope: "back pain | wedding cake tiers | project management course | launch my own campaign | buy shares in them | your fees | who's the creator of tetris | take my money lol | tier"
hardware_store_counter:
  intents:
    cut_to_size:
      aliases: "cut_wood | cutting"
      description: "have timber cut to size"
      messages: "rip this ply into 3 | cut to 1200 | saw the boards for me"
      with_negation: "it won't fit in my car whole, cut it"
      negated: "full lengths, don't cut them | no cutting till I remeasure"
    mix_paint:
      aliases: "tint | colour_mix"
      description: "have paint mixed to a colour"
      messages: "5L in sage green | match this chip | tint a tin"
      with_negation: "you don't stock this shade, can you mix it"
      negated: "wife's changed her mind, don't mix it | plain white, not tinted"
    in_stock:
      aliases: "availability | do_you_have"
      description: "ask whether a product is in stock"
      messages: "got any 15mm elbows | cement in? | do u have decking screws"
      with_negation: "you haven't sold out of grit have you"
      negated: "no need to check stock, I'm looking at it"
    set_aside:
      aliases: "reserve | click_collect"
      description: "have a product put aside"
      messages: "hold two for me till 5 | put it behind the counter | reserve the last one"
      with_negation: "don't sell it, I'm on my way"
      negated: "don't hold it, I can't come | no need to put any aside"
    gas_refill:
      aliases: "swap_cylinder | propane"
      description: "exchange a gas cylinder"
      messages: "swap my empty propane | bbq gas refill | 13kg exchange"
      with_negation: "no gas left in the bottle"
      negated: "still half full so no refill | not swapping the cylinder today"
    sharpen:
      aliases: "sharpening | blades"
      description: "have a blade sharpened"
      messages: "shears are blunt | put an edge on my chisels | sharpen chain"
      with_negation: "these won't cut butter"
      negated: "it's an antique, don't sharpen it | no sharpening"
  out_of_scope: "cut my taxes | mix a cocktail | sharpen a photo | gas pains | paint my house for me | how to tile a floor | saturday job | four candles | 2x4"
