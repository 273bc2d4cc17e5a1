high_street_florist:
  send_bouquet:
    aliases: "new order | buyFlowers"
    description: "order an arrangement for someone"
    messages: "a dozen red roses to my wife at her office please | I'd like something cheerful to go to my nan on friday | send a bouquet to 14 elm grove | my colleague just had twins can you get some tulips round to her | one of the big sunflower bunches for mum"
  arrived_yet:
    aliases: "delivery_status | track"
    description: "asking whether an order already placed has reached the recipient"
    messages: "has she got them | it's 4pm and my sister hasn't said a word about any lilies | did anyone answer the door to your driver | have the roses arrived | are they still on the van"
  cutoff:
    aliases: "order_by_when | same day deadline"
    description: "the latest time an order can be placed for a given day"
    messages: "how late can I leave it for valentines | have I missed the window for today | what's the cutoff for saturday | Last orders for Mother's Day? | by what time do you need to hear from me to get them out this afternoon"
  card_text:
    aliases: "view note | what_did_i_write"
    description: "read back the greeting attached to an order"
    messages: "what did I put on the little tag | read me the message that's going with them | did I remember to sign my name | show the card text | can't recall how I worded the note"
  edit_card:
    aliases: "change_greeting | reword note"
    description: "The user wants different wording on the greeting."
    messages: "make it say love from all of us | it's Katharine with an a please fix that | take my name off I want it anonymous | edit the card | add two kisses at the end"
  in_season:
    aliases: "whats blooming | stem_availability"
    description: "which flowers can be had at a certain time of year"
    messages: "can you get peonies in october | when do the first daffodils come in | what's in season now | is june too early for dahlias | which stems are at their best in winter"
  care:
    aliases: "make_them_last | vase tips"
    description: "advice on keeping cut flowers fresh"
    messages: "should I trim the stems at an angle | how often do I change the water | what do I do with the little sachet | care tips for hydrangeas | is next to the radiator a bad spot for them"
  report_wilted:
    aliases: "quality complaint | dead_on_arrival"
    description: "complain that the flowers came in poor condition"
    messages: "half the heads were brown when she opened the box | petals all over the table after one day | these turned up wilted | fifty quid for a bunch of droopy carnations is a disgrace | there's mould on the roses you brought"
  funeral:
    aliases: "sympathy_tribute | wreaths"
    description: "tributes for someone who has died"
    messages: "we lost dad last week and need something for the coffin | can you spell out GRANDAD in white chrysanths | do you take things straight to the crematorium | funeral spray for tuesday | a simple wreath for the graveside"
  bridal:
    aliases: "wedding consult | marriage_flowers"
    description: "discuss flowers for a wedding"
    messages: "getting married in may and need twelve centrepieces | do you do buttonholes for the groom and ushers | I want an arch over the church door for our big day | bridal consultation please | posies for three bridesmaids"

shoe_outlet:
  fit:
    aliases: "true_to_size | sizing advice"
    description: "how a style runs compared with normal sizing"
    messages: "do the chelsea boots come up small | I have really wide feet will these pinch | should I go half up in the loafers | how do they fit | is the toe box roomy enough for a bunion"
  in_stock:
    aliases: "availability | got_any"
    description: "check whether a pair is available right now"
    messages: "got the tan brogues in a 9 | any black wellies left at the leeds branch | are the kids sandals in stock | do you have these in navy | looking for a 13 in the hiking boot"
  restock_when:
    aliases: "back in date | next_shipment"
    description: "asking when a sold out style will return"
    messages: "the white high tops are sold out how long till there's more | when's the restock | next batch of the suede mules due soon? | will the 6s be back before christmas | what date are you expecting more clogs"
  return_policy:
    aliases: "refund rules | can_i_send_back"
    description: "the conditions for sending shoes back"
    messages: "how many days do I get to change my mind | do you take them back if they've been worn outside | does it have to be the original box | what's your return policy | are sale items final"
  start_return:
    aliases: "send_back | RMA"
    description: "Send a purchase back for a refund"
    messages: "I don't want these heels give me a label | start a return on order 5521 | they look awful on me and I'd like my money back | need the courier to take the boots away again | both pairs are coming back to you"
  refund_status:
    aliases: "wheres my money | return_progress"
    description: "the user has sent something back and is chasing repayment"
    messages: "posted the trainers back ten days ago and heard nothing | has your warehouse got my parcel | still waiting on my 65 pounds | refund status please | have I been paid back for the slippers"
  swap:
    aliases: "exchange_pair | different size"
    description: "trade a bought pair for another size or colour"
    messages: "the 7s you sent are tight can I have 8s instead | I'd rather have the brown than the black I received | swap these for a wide | same shoe one smaller please I'll post these back | got them as a gift and want to trade for the red ones"
  faulty:
    aliases: "report_defect | fell apart"
    description: "report a manufacturing flaw"
    messages: "sole is peeling off after two weeks | an eyelet popped out first time I laced them | the zip is faulty | heel snapped on the first wear | stitching's come undone along the left one"
  clean_how:
    aliases: "shoe care | upkeep_tips"
    description: "advice on looking after footwear"
    messages: "can canvas pumps go in the washing machine | getting salt marks out of suede | which polish for oxblood leather | how do I clean nubuck | best way to dry soaked boots without cracking them"

sofa_showroom:
  dims:
    aliases: "measurements | how_big"
    description: "the size of a piece of furniture"
    messages: "how wide is the three seater | seat depth on the harlow | is the wardrobe under two metres tall | dims for the corner unit | what's the length of the table fully extended"
  swatches:
    aliases: "order_samples | fabric cuttings"
    description: "have small pieces of upholstery material posted"
    messages: "can you post me a bit of the green velvet | I want to see the grey against my carpet before deciding | three swatches please | I'd like to feel the leather at home first | pop a few linen squares in the mail"
  lead_time:
    aliases: "how long to make | build_wait"
    description: "asking how long a piece would take if ordered"
    messages: "if I buy today will it be here by easter | how many weeks for a made to order armchair | lead time on beds | is there a long wait on the oak range | are your sofas quick to get or is it months"
  my_slot:
    aliases: "delivery date | view_delivery"
    description: "look up the delivery already booked"
    messages: "what day is our couch coming | is it morning or afternoon on the 12th | remind me of my slot | when should I be home for the lorry | I've forgotten which date we agreed"
  move_slot:
    aliases: "reschedule_delivery | rebook"
    description: "the user wants the delivery on another day"
    messages: "nobody's in on tuesday can it be friday | the floor isn't laid yet so hold it a fortnight | move my slot | please bring it a week earlier | we don't get the keys until the 20th now so push it back"
  book_assembly:
    aliases: "build it for me | fitter_service"
    description: "pay for staff to put the furniture together"
    messages: "can your guys put the bunk bed up for me | I'm hopeless with flat pack send someone | add assembly to my order | happy to pay extra to have it built | I need a fitter for the sliding wardrobe"
  instructions:
    aliases: "diy_manual | how to assemble"
    description: "guidance for putting it together yourself"
    messages: "which way round does panel C go | I'm stuck on step 7 | lost the instructions for the desk | do the legs screw on before the back | is there a video of how the drawers slot in"
  missing_part:
    aliases: "short shipped | hardware_not_in_box"
    description: "report that a component was not in the package"
    messages: "only three legs in the box | no bag of screws anywhere | there's a part missing | should be 14 slats and I count 12 | the sofa came without its back cushions"
  take_old:
    aliases: "disposal | recycling_pickup"
    description: "have the furniture being replaced removed"
    messages: "can you get rid of my existing settee | will the crew cart off the mattress we have now | take the old one please | I've a knackered recliner that needs to go when you come | do you recycle the suite it's replacing"

family_jeweller:
  find_ring_size:
    aliases: "measure finger | sizing_help"
    description: "work out which size someone needs"
    messages: "how do I measure her finger without her knowing | what letter is 54 mm round | does the string trick work | help me find my ring size | I'm a US 6 what's that here"
  resize:
    aliases: "alter_band | make it fit"
    description: "have a ring made larger or smaller"
    messages: "my wedding band keeps slipping off since I lost weight | can't get it over my knuckle any more | take it from an N down to an L | resize my signet | gran's ring needs stretching for me"
  engrave:
    aliases: "inscription | personalise_item"
    description: "put words or initials on a piece"
    messages: "I want our date on the inside | can you put JRM on the cufflinks | engrave a locket for me | a short line on the back of the watch for his retirement | her name in script on the bangle"
  appraisal:
    aliases: "whats it worth | value_my_piece"
    description: "get a valuation of jewellery the user owns"
    messages: "inherited a brooch and no idea if it's worth anything | my insurer wants a written figure for my necklace | book an appraisal | could someone put a number on my aunt's pearls | what would my emerald earrings be valued at today"
  price:
    aliases: "how_much | item cost"
    description: "what something in the shop costs"
    messages: "how much is the sapphire pendant in your window | what do your plain platinum bands go for | price of the tennis bracelet | are those hoops under two hundred | what are you asking for the half carat solitaire"
  drop_off_repair:
    aliases: "fix jewellery | new_repair"
    description: "The user has a broken piece to be mended."
    messages: "my chain snapped | a stone has fallen out of the setting | the clasp won't stay shut | can I drop off an earring for repair | pearls went everywhere and need restringing"
  ready_yet:
    aliases: "workshop_status | job progress"
    description: "ask whether work left with the shop is finished"
    messages: "left a bracelet with you last monday is it done | any news on ticket 318 | is it ready | has the goldsmith finished mine | can I come and collect my watch now"
  sourcing:
    aliases: "ethics | stone_origin"
    description: "where the metals and gems come from"
    messages: "are your diamonds conflict free | is this lab grown or mined | do you use recycled gold | tell me about your sourcing | which country are the rubies from"
  bespoke:
    aliases: "commission_piece | custom design"
    description: "have a one-off piece designed and made"
    messages: "I've sketched a pendant can you make it | could you melt these down into something new | I want an engagement ring nobody else has | bespoke enquiry | looking to have a fox shaped pin created from scratch"

garden_centre_desk:
  what_to_plant:
    aliases: "recommend | suggest_for_spot"
    description: "suggest something to grow in a given place"
    messages: "north facing border heavy clay any ideas | I need a fast hedge for privacy | something for a windy balcony that bees like | what should I plant under a tree | looking for a climber that copes with shade"
  when_to_plant:
    aliases: "sowing time | right_month"
    description: "asking the right time of year to put something in"
    messages: "is it too late for tulip bulbs | which month do sweet peas get sown | can the geraniums go outside now or wait till may | when do I plant bare root roses | is autumn ok for laying turf"
  id_plant:
    aliases: "whats_this | name that flower"
    description: "identify a species from a description"
    messages: "tall purple spikes with spotted bells what is it | something with silver furry leaves has come up by my shed | id this plant | is this a weed or a seedling | neighbour has a shrub with orange pompoms and I'd love to know its name"
  sick_plant:
    aliases: "diagnose | pests_and_disease"
    description: "work out what is wrong with something that is ailing"
    messages: "black spots all over my rose leaves | something's eating the hostas | my fern looks sick | white powder on the honeysuckle | why is the box hedge going brown and webby"
  watering:
    aliases: "how_often_drink | irrigation advice"
    description: "how much moisture something needs"
    messages: "how often does a cactus need a drink | should I hose new turf every day | watering for orchids | do I let the soil dry out between soakings | is a can a week enough for a young birch"
  toxic:
    aliases: "pet safe | poison_check"
    description: "asking whether something is harmful to animals or children"
    messages: "are lilies dangerous for cats | my toddler puts everything in her mouth is laburnum a risk | is yew toxic | would a monstera hurt the puppy if he chewed it | can ponies safely graze near rhododendron"
  guarantee_terms:
    aliases: "warranty_policy | whats covered"
    description: "explain the promise on hardy stock"
    messages: "if a tree doesn't survive do you replace it | how many years are shrubs covered | does the guarantee include bedding | would I need to keep the receipt in case it dies | is frost damage excluded"
  claim_guarantee:
    aliases: "replace dead one | warranty_claim"
    description: "get a replacement for a purchase that died"
    messages: "the acer I bought in march is dead and I want another | none of the six lavenders took please replace them | claiming on the guarantee | your magnolia never came into leaf so I'd like a credit | I've got the receipt and a very deceased clematis"
  calc_qty:
    aliases: "how many bags | coverage"
    description: "estimate the amount of material for an area"
    messages: "how much bark for 20 square metres | bags of compost to fill a raised bed 2 by 1 | will a tonne of gravel do my path | what qty of grass seed for a small lawn | how many laurels for a 30 foot run"

pc_parts_store:
  compat:
    aliases: "will_it_work_with | compatibility check"
    description: "asking whether two components work together"
    messages: "will ddr5 go in a b450 board | does this cooler mount on am5 | is 550 watts enough for a 4070 | compat check on my basket | can that card physically go in an itx case"
  specs:
    aliases: "tech details | product_info"
    description: "technical figures for one product"
    messages: "how many cores has the 7600 got | refresh rate on that dell monitor | full specs please | what ports are on the back of it | read speed of the 2tb drive"
  vs:
    aliases: "compare_products | which is better"
    description: "weigh up two named products"
    messages: "ryzen 5 or core i5 for editing | what's the difference between the pro and the evo | 4060 vs 7600 | is the ti worth it over the regular one | which of these two keyboards is quieter"
  suggest_build:
    aliases: "parts list for budget | spec_me_a_rig"
    description: "propose a whole machine for a budget or purpose"
    messages: "I've got 800 for a gaming rig what should go in it | put together something for blender | suggest a build | my son wants a first computer for minecraft and we don't know where to begin | pick me everything for a silent home server"
  price_match:
    aliases: "cheaper_elsewhere | beat competitor"
    description: "ask the shop to equal a rival's offer"
    messages: "amazon has it for twenty less | can you do 189 like the other site | price match this please | I'd buy from you if you beat newegg | found the same ssd cheaper down the road"
  warranty_left:
    aliases: "still covered | cover_expiry"
    description: "how much cover remains on a past purchase"
    messages: "is the psu I got in 2022 still covered | when does protection on my monitor run out | months of warranty left | am I inside the three years on that board | expiry date for the cover on serial 88213"
  open_rma:
    aliases: "return_faulty | DOA"
    description: "send in a defective part"
    messages: "the drive was dead out of the box I need it replaced | one ram stick fails memtest so it's coming back | open an rma | gpu fans don't spin where do I ship it | screen has a line down it and I want a new one"
  rma_status:
    aliases: "repair progress | track_return"
    description: "The user wants news of a faulty part already sent in."
    messages: "have your techs tested the board I sent | it's been with you three weeks now | update on rma 7741 | has my replacement card shipped | did you find the fault on my returned psu"
  preorder:
    aliases: "reserve_upcoming | launch queue"
    description: "reserve a product that is not out yet"
    messages: "put me down for the new radeon when it launches | I want one on release day | preorder the x3d chip | can I pay now for the handheld coming in november | add me to the queue for next gen cards"
  cancel_preorder:
    aliases: "leave queue | drop_reservation"
    description: "withdraw a reservation for an unreleased product"
    messages: "launch slipped again so forget mine | take me out of the queue | cancel my preorder | early benchmarks look poor I no longer want the one I reserved | give my release day unit to someone else"

fabric_and_yarn_shop:
  yardage:
    aliases: "how much do i need | estimate_length"
    description: "work out the amount of material for a project"
    messages: "how many metres for a circle skirt | will six balls make a man's jumper | yardage for a queen quilt | curtains for a window 180 wide what should I buy | is two and a half enough for pyjamas"
  order_cut:
    aliases: "buy_by_metre | purchase fabric"
    description: "buy a length off the roll"
    messages: "three metres of the mustard corduroy | I'll have a fat quarter of each | cut me 150 cm of calico | half a yard of the fox print please | give me whatever's on the end of the denim bolt"
  min_cut:
    aliases: "smallest amount | increments"
    description: "asking the shortest length the shop sells"
    messages: "do you sell less than a metre | what's the smallest piece I can buy | is there a min on silk | do you go up in tens of centimetres or halves | am I allowed just a quarter"
  dye_lot:
    aliases: "match_batch | same shade run"
    description: "find more yarn from the same colour batch"
    messages: "ran out on the last sleeve and my band says 4471 | need one more skein from the same batch | got dye lot 22B | the new ball is a shade off the others do you have the earlier run | can you check the numbers on your teal against mine"
  substitute:
    aliases: "alternative yarn | use_instead"
    description: "suggest a stand-in for the material a pattern names"
    messages: "pattern calls for a discontinued aran what else would do | something like mohair but not itchy | can viscose stand in for crepe | substitute for cashmere | cheaper option that knits up the same"
  fibre:
    aliases: "composition | made_of"
    description: "what a material is made from"
    messages: "is this pure wool or a blend | any elastane in the jersey | fibre content of the tweed | what percent polyester is it | is the satin real silk"
  washing:
    aliases: "laundry_advice | care label"
    description: "how to launder a material"
    messages: "will the linen shrink at 40 | can merino be tumble dried | washing advice for velvet | is it dry clean only | how hot an iron can it take"
  classes:
    aliases: "workshop list | whats_on"
    description: "show the courses on offer"
    messages: "do you teach crochet | any beginner sewing sessions coming up | what classes are there | what's running on saturdays in the studio | is there a course on zips"
  join_class:
    aliases: "enrol | book_workshop"
    description: "reserve a place on a course"
    messages: "put me down for sock knitting on the 9th | two seats at the quilting day please | I'd like to join the tuesday class | sign my daughter up for embroidery | I'll take the last space on dressmaking"

pawn_counter:
  pawn_item:
    aliases: "new pledge | borrow_against"
    description: "leave a valuable as security for cash and get it back later"
    messages: "need 200 till friday and I can leave my guitar | can I borrow against my watch | I want to pawn a ring | would you hold my camera for some cash I do want it back | lend me something on this gold chain"
  sell_outright:
    aliases: "cash_for_goods | we buy"
    description: "part with an item for good"
    messages: "I don't want the xbox back just buy it off me | got broken gold to get rid of | sell my drill outright | make me an offer for the ex's ring I never want to see it again | cash for my laptop and it's yours to keep"
  owed:
    aliases: "payoff amount | redemption_figure"
    description: "the sum needed to get a pledge back"
    messages: "how much to get my bracelet out today | what's the total on ticket 902 with charges | amount owed | what do I need to bring to clear it | what has it gone up to now"
  due_when:
    aliases: "deadline | pledge_expiry"
    description: "the last date to reclaim a pledge"
    messages: "how long have I got left on the saxophone | what date does my ticket run out | when is it due | is it the 3rd or the 13th I have to be in by | last day to get my necklace back"
  extend:
    aliases: "renew_pledge | more time"
    description: "The user wants longer to repay."
    messages: "can't make it this month give me another | roll it over please | extend ticket 417 | I'll pay just the interest if you keep it a while longer | please hang on to mum's ring six more weeks"
  redeem:
    aliases: "collect my item | buy_back"
    description: "repay and take the pledged item home"
    messages: "I've got the money and I'm coming for my watch | have the amp out of the safe for 3 o'clock | redeem my pledge | want to settle up and take it home | paying off the earrings today"
  what_if_default:
    aliases: "forfeit_policy | nonpayment"
    description: "asking what happens when a pledge is not repaid"
    messages: "do you just keep it if I never come back | would I be chased for the money | what happens on default | if it goes to auction do I get the extra | is there a grace period before you sell people's things"
  lost_ticket:
    aliases: "no receipt | replace_slip"
    description: "report that the pledge receipt has gone"
    messages: "the slip you gave me went through the wash | can't find my paperwork anywhere | lost my ticket | my bag was nicked with the receipt in it | think I binned the little pink stub"
  for_sale:
    aliases: "browse_stock | shop window"
    description: "second-hand goods the shop has to buy"
    messages: "got any cheap playstations in | I'm after a used omega | what's for sale | show me the rings in your cabinet | do you have a second hand keyboard I could buy"
  id_needed:
    aliases: "documents | what_to_bring"
    description: "which proof of identity is required"
    messages: "is a provisional licence enough | do I have to show proof of address | what id do you take | my passport's expired does that matter | will a photo of my gas bill do"

preloved_fashion_market:
  list_item:
    aliases: "sell something | new_ad"
    description: "put a garment up for sale"
    messages: "I've a barbour jacket I never wear and want to shift | put these jeans up for 15 | list a dress | clearing out my wardrobe let's begin with the coats | upload my old prom gown"
  my_listings:
    aliases: "my closet | active_ads"
    description: "show what the user has on sale"
    messages: "what have I still got up | show everything I'm selling | my listings | is my green cardigan live | how many things are in my shop"
  seller_listings:
    aliases: "their_closet | more from this person"
    description: "show what another member has on sale"
    messages: "what else has she got | open vintagejo's wardrobe | other listings from this seller | does he have any more shirts up | let me browse the rest of their stuff"
  edit_listing:
    aliases: "update ad | change_details"
    description: "alter something the user has on sale"
    messages: "drop my boots to 20 | I put medium but it's a large | edit the listing for the scarf | replace the first photo on my blazer | add that there's a small mark on the cuff"
  delist:
    aliases: "remove_ad | take down"
    description: "withdraw an item from sale"
    messages: "decided to keep the leather jacket | gave the skirt to my sister so pull it | delist the trainers | that bag went elsewhere get it off here | delete my ad for the hat"
  make_offer:
    aliases: "haggle | propose_price"
    description: "propose a lower price to a seller"
    messages: "would she take 12 | tell him thirty and I'll buy now | offer 18 on the dungarees | try them at a fiver under | I'll go to 40 for that coat no higher"
  offers_received:
    aliases: "incoming bids | buyer_interest"
    description: "see what buyers have proposed for the user's items"
    messages: "has anyone bitten on my parka | what are people willing to give me for the heels | any offers | show who's trying to haggle with me | best figure I've had on the kilt so far"
  bump:
    aliases: "promote_item | boost"
    description: "pay to have an item shown more prominently"
    messages: "get my dress back to the top of search | I'll pay for more eyes on my stuff | bump the jumper | feature my wardrobe for a week | put the sandals in the spotlight"
  report_fake:
    aliases: "counterfeit | flag_replica"
    description: "flag goods that are not genuine"
    messages: "that gucci belt is obviously a knockoff | the logo's misspelt on the hoodie I got | reporting a fake | this account is passing off replicas as real | no way those are genuine jordans"
  cash_out:
    aliases: "withdraw earnings | payout"
    description: "take out money made from sales"
    messages: "send me what I've made | I'd like my 84 pounds now | cash out | empty my wallet into paypal | release my earnings to me"

handmade_seller_hub:
  sales:
    aliases: "revenue report | takings"
    description: "how much the user's shop has sold"
    messages: "what did I take last month | how many mugs went this week | sales so far this year | was december better than november for money in | total from the candle line"
  traffic:
    aliases: "shop_views | visitors"
    description: "how many people look at the shop and where they come from"
    messages: "how many people looked at my page yesterday | are they finding me through pinterest | traffic this week | which search words bring folk in | clicks on the macrame hanger"
  fee_rates:
    aliases: "commission | what_do_you_take"
    description: "the platform's standard charges"
    messages: "what percentage do you keep | does it cost anything to put a product up | current fee rates | is your cut on postage too | if I sold something at 30 what would I be left with"
  fees_paid:
    aliases: "my charges | deductions_statement"
    description: "what the user has actually been charged"
    messages: "how much did you deduct from me in march | break down the 41.20 you took | fees I've paid this year | total commission off my orders so far | what was I billed for ads last week"
  pause_shop:
    aliases: "away_mode | close temporarily"
    description: "stop taking orders for a while"
    messages: "kiln's broken so no new orders for a bit | having surgery and can't make anything until june | pause my shop | I'm swamped hide everything for two weeks | put up a back soon sign"
  close_shop:
    aliases: "delete store | quit_selling"
    description: "shut the store permanently"
    messages: "I'm giving up the business for good | wipe my storefront I won't be back | close my shop permanently | retiring from pottery so remove it all | I've moved to my own site and am done here"
  to_ship:
    aliases: "open_orders | unfulfilled"
    description: "orders still waiting to be dispatched"
    messages: "what do I need to pack today | who's still waiting on me | anything left to ship | show the ones I haven't posted | am I late on any parcels"
  mark_shipped:
    aliases: "confirm dispatch | add_tracking"
    description: "record that an order has gone out"
    messages: "hannah's earrings went this morning | just dropped 1042 at the post office | mark them all shipped | tracking for the quilt is RM4482 | let the buyer know it's on its way"
  allowed:
    aliases: "prohibited items | can_i_sell"
    description: "asking whether a kind of product may be sold"
    messages: "are hand forged knives ok on here | can I sell things with disney characters on | is taxidermy allowed | any rule against homemade face cream | does 3d printed count as handmade"
  copycat:
    aliases: "ip_complaint | stolen design"
    description: "report another seller for copying the user's work"
    messages: "someone's using my photos as their own | another store has ripped off my badger print | I've got a copycat | that's my pattern she's selling word for word | my artwork is on mugs I never licensed"

fine_art_saleroom:
  estimate:
    aliases: "guide price | expected_range"
    description: "what an upcoming lot is expected to fetch"
    messages: "what do you think lot 44 will go for | guide on the bronze hare | estimate for the longcase clock | is the seascape likely to stay under a thousand | what range has the catalogue got for the tiffany lamp"
  hammer:
    aliases: "sale_result | realised price"
    description: "what a lot actually sold for"
    messages: "what did the ming bowl make yesterday | results from the june sale | hammer on 212 | how high did the lowry go in the end | did the tapestry find a buyer"
  condition:
    aliases: "damage report | state_of_lot"
    description: "the physical state of a lot"
    messages: "any chips or hairlines on the vase | has the canvas been relined | condition of lot 9 | is there woodworm in the dresser | does the movement still run"
  provenance:
    aliases: "ownership_history | where from"
    description: "who owned a piece before"
    messages: "whose collection was it in | can you trace it back before 1933 | provenance for the drawing | did it come straight from the artist's family | who had the desk before the current vendor"
  absentee_bid:
    aliases: "commission bid | leave_max"
    description: "leave a maximum for the auctioneer to bid on the user's behalf"
    messages: "can't be there so go up to 600 for me on the mirror | put me in at 2k on lot 71 | leave an absentee bid | my ceiling for the rug is 450 | act for me on the silver up to three hundred"
  retract_bid:
    aliases: "withdraw_offer | undo bid"
    description: "take back a bid"
    messages: "I typed 5000 and meant 500 scrap it | count me out on the mirror after all | retract my bid | wrong lot number please remove what I left | my wife says no so pull me off 71"
  premium:
    aliases: "buyers_commission | extra charges"
    description: "the charges a buyer pays on top of the winning bid"
    messages: "what gets added if I win | is it 25 percent on top | buyer's premium | if it's knocked down to me at 800 what do I really pay | any surcharge for buying online"
  consign:
    aliases: "sell_with_you | enter a lot"
    description: "The user wants to put their own item into a sale."
    messages: "I have an oil painting I'd like you to sell | can my late uncle's medals go in the next one | I want to consign some porcelain | we're clearing a house full of georgian furniture | would you take a pair of candlesticks for the spring catalogue"
  set_reserve:
    aliases: "minimum price | floor"
    description: "fix the lowest price at which the user's item may sell"
    messages: "don't let my painting go for under 900 | I won't accept less than two thousand | set the reserve at 350 | lower my minimum on the chairs to 200 | if it doesn't reach 500 I'd sooner have it back"
  paddle:
    aliases: "register_to_bid | sign up bidder"
    description: "register as a bidder"
    messages: "first time here how do I get a number to hold up | sign me up for thursday's sale | I need a paddle | want to be approved to take part online | here's my id so I can join in on the day"
  viewing:
    aliases: "preview times | see_in_person"
    description: "when the lots can be inspected"
    messages: "can I come and look before the sale | are the rooms open sunday for a browse | viewing hours | I'd like to handle the netsuke first | which days is everything on display"

livestock_mart:
  sale_dates:
    aliases: "fixtures | next_market"
    description: "when auctions are held"
    messages: "when's the next one for store cattle | are you running on easter monday | sale dates for autumn | what day do the tups go through | is the poultry auction this week or next"
  enter_stock:
    aliases: "book animals in | new_entry"
    description: "put animals forward for a sale"
    messages: "bringing 40 mule ewes on wednesday | put me down for six limousin heifers | enter stock for the 14th | I've a bull to go through the ring | got a trailer of fat lambs for you next week"
  withdraw_entry:
    aliases: "scratch | pull_out"
    description: "take animals out of a sale they were booked for"
    messages: "the heifer's gone lame so she's stopping home | we've failed a tb test and can't come | withdraw my entry | scratch the ewes I sold them privately | won't be bringing those calves after all"
  market_report:
    aliases: "averages | trade_prices"
    description: "general prices at recent sales"
    messages: "how was the trade on tuesday | what are hoggs averaging per kilo | latest market report | are cull cows up or down | top price for suckled calves last week"
  my_results:
    aliases: "vendor_returns | what mine made"
    description: "what the user's own animals fetched"
    messages: "what did my steers make | had to leave early did our pen sell | my results from today | how did the hill farm lambs I dropped off do | what did I get for the old bull"
  cheque_when:
    aliases: "payment date | settlement"
    description: "asking when the seller will be paid"
    messages: "how soon do I see the money | do you pay out on the day | when's my cheque coming | sold a fortnight ago and nowt's come through | will I be settled up by friday"
  paperwork:
    aliases: "movement_forms | documents required"
    description: "the documents that must travel with animals"
    messages: "do calves need their passports with them | which licence for moving pigs | what paperwork do I bring | must I have a holding number to buy | does the vet's certificate need to come too"
  haulage:
    aliases: "arrange transport | wagon"
    description: "find transport for animals"
    messages: "bought more than my trailer holds | anyone running a wagon towards hexham | need haulage for 20 head | can someone fetch them from the farm | how do I get these gimmers home"
  lairage:
    aliases: "overnight_pens | hold animals"
    description: "keep animals at the mart before or after a sale"
    messages: "can they stop with you till morning | I'd like to drop them the night before | lairage for ten cattle | is there a pen with hay and water until I collect tomorrow | could you keep my purchases over the weekend"

packaging_wholesaler:
  moq:
    aliases: "minimum order | smallest_quantity"
    description: "the fewest units that can be bought"
    messages: "can I get just fifty | do I have to take a whole pallet | moq on mailer boxes | what's the least you'll sell | will you split a carton"
  volume_discount:
    aliases: "price_breaks | bulk rate"
    description: "asking whether larger quantities are cheaper"
    messages: "does the unit cost drop at 5000 | what do you knock off for a full lorry load | any volume discount on tape | is it cheaper each if we double up | show me the tiers"
  reorder:
    aliases: "same again | repeat_last"
    description: "buy the same as last time"
    messages: "same as last month please | we're low on the usual jiffy bags send another lot | reorder the bubble wrap | duplicate our february purchase | run that one again"
  past_orders:
    aliases: "purchase_history | what we bought"
    description: "look at earlier purchases"
    messages: "which size did we get last time | everything we've had from you since january | past orders | how many rolls did we buy in the summer | when did we last have pallet wrap"
  custom_print:
    aliases: "branding | logo_on_box"
    description: "have packaging printed with the user's design"
    messages: "can you put our logo on the lid | we want tissue paper in our brand colours | custom print on paper bags | tape with the company name on it | I'd like our artwork all over the inside"
  see_proof:
    aliases: "view mockup | artwork_preview"
    description: "show the mock-up before printing"
    messages: "can I look at the mockup | show me how the logo will sit before you run it | is the proof there to see | send over the pdf of the layout | I want to check the artwork first"
  approve_proof:
    aliases: "sign_off | ok to print"
    description: "give the go-ahead on a mock-up"
    messages: "looks great run it | happy with version three go ahead | proof approved | the boss has signed off the artwork | no changes send it to press"
  eco:
    aliases: "recyclable | green_credentials"
    description: "environmental properties of the products"
    messages: "can customers compost these | is the card fsc certified | how eco are the mailers | do the peanuts break down in water | what share is recycled content"
  trade_account:
    aliases: "register business | open_terms"
    description: "set up as a business customer"
    messages: "we'd like to buy on 30 day terms | how does my company get set up with you | open a trade account | new business here wanting a wholesale login | can you register our firm as a regular customer"
  short_delivery:
    aliases: "quantity_wrong | items missing"
    description: "report receiving fewer goods than were billed"
    messages: "paid for ten cartons and eight came | the note says 2000 but we count 1500 | delivery was short | no tape on the pallet though it's on the invoice | we're one bundle down"
