wholesale_haggling:
  entities:
    asking_price: [money, "list price | seller_price", "price the seller asks", "what the supplier wants"]
    counter_offer: [money, "bid | our_offer", "price the buyer proposes", "what we said we would pay"]
    agreed_price: [money, "deal price | settled_at", "price both sides accepted", "the final figure"]
  templates: |
    he wants {asking_price}
    I offered {counter_offer}
    we shook on {agreed_price}
    {asking_price} is daylight robbery, try {counter_offer} on him
    met in the middle at {agreed_price}
    after a lot of back and forth and two cups of tea it's {agreed_price}, signed and done
    their catalogue has it at {asking_price}
    would they take {counter_offer} do you think
    we sell on at {~money} so I lowballed with {counter_offer}
    {agreed_price} final, he'd opened at {asking_price}
    the deal closed at {agreed_price}, I don't know where {!agreed_price} came from
    she laughed at my {counter_offer}
    I laughed at her {asking_price}
bulk_pricing:
  entities:
    unit_price: [money, "price each | per_item", "cost of a single unit", "what one costs"]
    order_total: [money, "grand total | line_total", "cost of the whole order", "what all of them cost together"]
    quantity: [large_number, "units | order_qty", "how many are being bought", "size of the order"]
    minimum_order: [large_number, "moq | smallest_batch", "fewest the supplier will sell", "smallest order accepted"]
  templates: |
    {quantity} at {unit_price}
    {quantity} for {order_total}
    {unit_price} a pop
    {order_total} the lot
    they won't do fewer than {minimum_order}
    I only need {quantity} but the factory starts at {minimum_order}
    works out {unit_price} apiece, {order_total} all in
    is the {minimum_order} floor firm? we're a tiny shop and that's a year's stock for us
    shipping's another {~money} on top of the {order_total} for the goods
    put me down for {quantity}, scrap the {!quantity}
    {unit_price} ea
    orders below {minimum_order} get refused
    we'll take {quantity}
stocktake_variance:
  entities:
    system_count: [large_number, "book stock | expected_qty", "quantity the records show", "what the computer says"]
    physical_count: [large_number, "counted | on_shelf", "quantity actually found", "what is really there"]
    reorder_point: [large_number, "minimum stock | reorder_level", "quantity at which more is ordered", "level that triggers a purchase"]
    item: [product, "product | line", "product being counted", "the stock item"]
  templates: |
    screen says {system_count}, shelf says {physical_count}
    I make it {physical_count}
    on paper we have {system_count}
    buy more once the {item} gets to {reorder_point}
    went through every box twice with Jo and there's definitely only {physical_count}
    supposed to be {system_count} of the {item}
    {physical_count} by hand which is under our {reorder_point} trigger
    alert me at {reorder_point}
    sold {~large_number} last month and the database still thinks {system_count}
    {item} {physical_count}
    recount gave {physical_count} so ignore {!physical_count}
    correct {system_count} to {physical_count}
factory_shift_output:
  entities:
    target: [large_number, "quota | plan", "units the shift should make", "the production goal"]
    produced: [large_number, "output | made", "units the shift made", "actual production"]
    scrapped: [small_number, "waste | rejected", "units thrown away", "how many were beyond repair"]
    reworked: [small_number, "repaired | fixed", "units corrected and saved", "how many needed a second pass"]
  templates: |
    we turned out {produced}
    we were meant to turn out {target}
    {scrapped} in the skip, {reworked} salvaged
    {produced} against {target}
    managed to rescue {reworked} with a bit of filing
    had to bin {scrapped} when the mould cracked
    management expects {target} even though we're two people down and the press keeps jamming
    line {~small_number} finished on {produced}
    {reworked} went round again and passed
    {scrapped} write-offs, not {!scrapped}
    {target} is tonight's number to beat
    {produced} off the belt, {scrapped} of them junk
freelance_rates:
  entities:
    hourly_rate: [money, "per hour | rate", "charge for one hour", "what an hour of work costs"]
    day_rate: [money, "per day | daily", "charge for a full day", "what a day of work costs"]
    kill_fee: [money, "cancellation fee | if_cancelled", "charge if the job is called off", "what is owed on cancellation"]
    expenses: [money, "outlay | reimbursables", "costs to be reimbursed", "what was spent on travel and materials"]
  templates: |
    {hourly_rate} an hour or {day_rate} for nine to five
    if they pull the plug I get {kill_fee}
    train and sandwiches came to {expenses}
    {day_rate} per diem
    every sixty minutes is {hourly_rate}
    add {expenses} for the taxi and printing I paid for
    client bailed so invoice the {kill_fee}
    my rent's {~money} so I can't do a whole shift for less than {day_rate}
    {hourly_rate}/hr plus {expenses} out of pocket
    morning till evening {day_rate}, it used to say {!day_rate} which is wrong
    {kill_fee} for calling it off at short notice
    on the clock I'm {hourly_rate}
pawn_shop:
  entities:
    appraised_value: [money, "valuation | worth", "what the item is judged to be worth", "the appraisal"]
    loan: [money, "advance | cash_given", "cash lent against the item", "what the customer walked out with"]
    redemption_amount: [money, "payoff | to_get_back", "what must be paid to recover the item", "loan plus interest"]
    pledge: ["my grandfather's gold watch | a diamond engagement ring | an electric guitar and amp | a set of golf clubs | two silver candlesticks | a nearly new games console | my late wife's pearls | a box of power tools", "collateral | item", "item left as security", "what was pawned"]
  templates: |
    you valued {pledge} at {appraised_value}
    you gave me {loan} on it
    it'll cost {redemption_amount} to get it back?
    borrowed {loan} against {pledge}
    why only {loan} if it's worth {appraised_value}
    I've got the {redemption_amount} ready, coming to reclaim {pledge}
    your man put it under the glass and said {appraised_value}
    I needed {~money} for the gas bill and left with {loan}
    {loan} in March has become {redemption_amount} to settle
    assessed at {appraised_value} not {!appraised_value}
    is {pledge} still in the safe
    {redemption_amount} and it's mine again
ad_campaign:
  entities:
    daily_budget: [money, "per day | daily_cap", "most to spend in a day", "daily spending limit"]
    spent: [money, "spend to date | used", "money used so far", "what the campaign has cost"]
    impressions: [large_number, "views | shown", "times the advert was displayed", "how many saw it"]
    clicks: [large_number, "taps | click_throughs", "times the advert was clicked", "how many followed the link"]
    conversions: [small_number, "sales | purchases", "number of resulting purchases", "how many bought"]
  templates: |
    {impressions} saw it {clicks} tapped {conversions} bought
    we've burned {spent}
    no more than {daily_budget} in any 24 hours
    {clicks} came through to the site
    served {impressions} times
    {spent} gone and a grand total of {conversions} customers to show for it
    throttle to {daily_budget} each day since we're already {spent} in
    only {clicks} visits from {impressions} eyeballs
    we have {~large_number} followers yet just {conversions} checked out
    {daily_budget} daily, I didn't mean {!daily_budget}
    it appeared on {impressions} screens
    {clicks} hit the link
harvest_sales:
  entities:
    harvested: [weight, "yield | picked", "weight gathered from the field", "size of the crop"]
    sold: [weight, "sales | marketed", "weight that was sold", "how much went to buyers"]
    spoiled: [weight, "waste | rotten", "weight that went bad", "how much was lost"]
    stored: [weight, "in store | kept", "weight put away for later", "how much is in the barn"]
    crop: [plant, "produce | variety", "what was grown", "the crop"]
  templates: |
    lifted {harvested} of {crop}
    {sold} went at the market
    {spoiled} went mouldy
    {stored} went into the cold room for winter
    slugs got {spoiled} of the {crop}
    out of {harvested} the co-op bought {sold}
    holding back {stored} until prices improve
    the plot gave {harvested} this year, scales only go to {~weight} so it took a while
    {crop}: {sold} shifted, {stored} in the shed
    composted {spoiled}
    a restaurant paid for {sold}, correction from {!sold}
    brought in {harvested} before the rain
franchise_supplier_switch:
  entities:
    incumbent: [company, "current supplier | outgoing", "supplier used until now", "the vendor being dropped"]
    challenger: [company, "new supplier | incoming", "supplier taking over", "the vendor being brought in"]
    contract_end: [month, "expiry | final_month", "when the old contract finishes", "last month with the present vendor"]
    trial_month: [month, "pilot | test_period", "when the new vendor is tried out", "month of the trial"]
  templates: |
    {challenger} undercut {incumbent}
    {incumbent} lost the account to {challenger}
    we're tied to {incumbent} until {contract_end}
    let's give {challenger} a test run in {trial_month}
    fed up with {incumbent}, third late delivery running
    onboard {challenger}
    offboard {incumbent}
    pilot {trial_month}, old deal lapses {contract_end}
    we signed in {~month} and we're free after {contract_end}
    samples come in {trial_month} to see if they're any good
    we picked {challenger}, {!challenger} didn't make the cut
    {challenger} are taking over the napkins
fuel_delivery:
  entities:
    tank_size: [large_number, "capacity | holds", "litres the tank holds", "size of the tank"]
    litres_left: [large_number, "level | remaining", "litres still in the tank", "what the gauge shows"]
    litres_ordered: [large_number, "order quantity | top_up", "litres to deliver", "how much oil to bring"]
    access_note: ["the lane is too narrow for the big tanker | tank is behind the greenhouse | gate code is on the post | mind the low branches on the drive | you'll need the long hose | please shut the gate for the sheep | don't park on the septic cover | knock first so I can move the car", "directions | driver_note", "how to reach the tank", "advice for the driver"]
  templates: |
    bring {litres_ordered}
    we're down to {litres_left}
    it takes {tank_size} when brim full
    {litres_ordered} please, {access_note}
    will {litres_ordered} fit in a {tank_size} with {litres_left} already in
    dipped it this morning, roughly {litres_left}, and with this cold I'm getting nervous
    {access_note}
    ours is the {tank_size} litre green one, {access_note}
    we burn {~large_number} a winter so send {litres_ordered}
    make it {litres_ordered} not {!litres_ordered}
    {litres_left} won't last the week
    max it'll hold is {tank_size}
lesson_package:
  entities:
    lessons_bought: [small_number, "package size | prepaid", "lessons paid for", "size of the block"]
    lessons_taken: [small_number, "used | completed", "lessons already had", "how many have been attended"]
    lessons_missed: [small_number, "no-shows | skipped", "lessons the learner did not attend", "how many were forfeited"]
    lessons_left: [small_number, "remaining | credit", "lessons still available", "how many are unused"]
  templates: |
    paid for {lessons_bought} had {lessons_taken}
    I should have {lessons_left} to come
    slept through {lessons_missed}
    been behind the wheel with you {lessons_taken} times
    got the block of {lessons_bought} for my birthday
    {lessons_missed} I couldn't get to, so is it {lessons_left} still in the bank
    she's {~small_number} and has sat through {lessons_taken} so far
    can I give my last {lessons_left} to my brother
    {lessons_taken} done out of {lessons_bought}
    I only stood you up {lessons_missed} times, not {!lessons_missed}
    {lessons_left} unused
    I'll buy {lessons_bought}
royalty_statement:
  entities:
    advance: [money, "upfront | guarantee", "money paid before publication", "sum paid against future royalties"]
    earned: [money, "royalties | accrued", "royalties built up from sales", "what sales have made for the author"]
    copies_sold: [large_number, "sales | units_sold", "copies bought by readers", "how many were sold"]
    copies_returned: [large_number, "returns | sent_back", "copies that shops sent back", "how many came back unsold"]
    copies_printed: [large_number, "print run | edition_size", "copies manufactured", "how many were printed"]
  templates: |
    they paid me {advance} on signing
    sales have brought in {earned}
    {copies_printed} came off the press and {copies_sold} found readers
    shops sent back {copies_returned}
    have I earned out, {earned} so far vs {advance} beforehand
    shifted {copies_sold}
    {copies_returned} came back to be pulped from a run of {copies_printed}
    it retails for {~money} and my share adds up to {earned}
    first edition was {copies_printed}
    {copies_sold} through the tills, {copies_returned} boxed up and sent home
    I got {advance} before writing a word, not {!advance}
    people bought {copies_sold}?!
secondhand_phone_grading:
  entities:
    screen_condition: ["cracked | like new | lightly scratched | flawless | badly scuffed | worn | chipped | perfect | fine | knackered | ok | dodgy", "display | front", "state of the screen", "condition of the glass"]
    body_condition: ["cracked | like new | lightly scratched | flawless | badly scuffed | worn | dented | perfect | fine | knackered | ok | dodgy", "casing | back", "state of the case", "condition of the housing"]
    battery_condition: ["swollen | like new | weak | flawless | dead | worn | tired | perfect | fine | knackered | ok | dodgy", "battery | cell_health", "state of the battery", "how well it holds charge"]
  templates: |
    screen {screen_condition} back {body_condition}
    {screen_condition} screen {body_condition} back
    charge-wise it's {battery_condition}
    the glass you look at is {screen_condition}
    rear and edges are {body_condition}
    {battery_condition} battery but {screen_condition} display
    always kept it in a cover so the shell is {body_condition}
    had it {~period}, the cell is {battery_condition}
    touch panel's {screen_condition}, I shouldn't have put {!screen_condition}
    I'd call the housing {body_condition} and the power pack {battery_condition}
    how much for one with a {screen_condition} front
    {body_condition} round the frame
split_payment:
  entities:
    by_card: [money, "card amount | on_card", "part paid by card", "sum charged to the card"]
    in_cash: [money, "cash amount | notes", "part paid in cash", "sum handed over in notes and coins"]
    by_voucher: [money, "gift credit | coupon_amount", "part paid with a voucher", "sum covered by store credit"]
  templates: |
    {in_cash} cash {by_card} card
    cash {in_cash} card {by_card}
    put {by_card} on the Visa
    I've a gift certificate worth {by_voucher}
    here's {in_cash} in notes
    use up my {by_voucher} store credit and tap for the other {by_card}
    it's {~money} in all, I've got {in_cash} in my wallet
    {by_voucher} in tokens from my birthday
    contactless for {by_card}, no hang on not {!by_card}
    emptied the piggy bank, {in_cash}
    {by_card} on plastic
    the coupon covers {by_voucher} and I'll count out {in_cash}
solar_generation:
  entities:
    generated: [large_number, "production | yield_kwh", "energy the panels made", "kilowatt hours produced"]
    exported: [large_number, "sold to grid | feed_in", "energy sent to the grid", "kilowatt hours sold"]
    imported: [large_number, "bought from grid | drawn", "energy taken from the grid", "kilowatt hours bought"]
  templates: |
    roof made {generated}
    we sent {exported} back up the wire
    we pulled {imported} off the mains
    sold {exported} bought {imported}
    of the {generated} we harvested, {exported} went to the network
    you should be paying me for {exported} units
    you're charging me for {imported} units
    array cost {~money} and only yields {generated} kWh?
    inverter total {generated}
    in December with no sun we had to draw {imported}
    fed in {exported}, your {!exported} is wrong
    {imported} in {exported} out
keg_delivery:
  entities:
    full_delivered: [small_number, "kegs delivered | fulls", "full kegs dropped off", "how many came in"]
    empties_collected: [small_number, "empties | returns", "empty kegs taken away", "how many went back"]
    on_tap: [small_number, "in use | connected", "kegs being served from", "how many are hooked up"]
  templates: |
    dray left {full_delivered} took {empties_collected}
    {on_tap} pouring at the moment
    they carted off {empties_collected}
    they rolled in {full_delivered}
    {empties_collected} dead ones went back on the lorry
    we've {on_tap} hooked up and {full_delivered} fresh arrived today
    driver came at {~small_number} with {full_delivered}
    deposit back on {empties_collected} please, you credited {!empties_collected}
    lines are running off {on_tap}
    signed for {full_delivered} heavy ones
    customers are drinking from {on_tap} barrels
    {full_delivered} down the hatch into the cellar and {empties_collected} up
instalment_plan:
  entities:
    down_payment: [money, "first payment | upfront", "sum paid at the start", "initial deposit"]
    monthly_payment: [money, "instalment | per_month", "sum paid each month", "the regular repayment"]
    final_payment: [money, "balloon | last_payment", "lump sum at the end", "closing payment"]
    months_total: [small_number, "term | number_of_instalments", "how many instalments in all", "length of the plan"]
    months_missed: [small_number, "arrears | behind_by", "how many instalments were missed", "payments overdue"]
  templates: |
    {down_payment} today then {monthly_payment} x {months_total}
    nobody mentioned {final_payment} at the end
    I'm {months_missed} behind
    spread it over {months_total}
    could manage {monthly_payment} every payday
    {final_payment} to own it outright when it's all over, after {down_payment} to begin with
    lost my job and skipped {months_missed} of the {months_total}
    the bike's {~money}, I can put {down_payment} on the counter now
    a recurring {monthly_payment}, not {!monthly_payment}
    {months_missed} bounced
    is the closing {final_payment} optional
    {monthly_payment} pcm
price_match:
  entities:
    our_price: [money, "price here | shelf_price", "what this shop charges", "the price paid in our store"]
    rival_price: [money, "competitor price | elsewhere", "what the other shop charges", "the price seen elsewhere"]
    rival: [company, "competitor | other_store", "shop with the other price", "where it was seen"]
    brand: [company, "manufacturer | make", "maker of the product", "whose name is on it"]
    item: [product, "product | article", "product being compared", "the thing bought"]
  templates: |
    you want {our_price}, {rival} wants {rival_price}
    saw the same {brand} {item} down the road for {rival_price}
    {rival} sells it cheaper
    {brand} makes it
    will you match {rival_price}
    your tag says {our_price}
    {rival} {rival_price} for the {item}
    I paid you {our_price} on Saturday and then of course it pops up at {rival}
    the {brand} one, not the {!brand} one
    delivery's {~money} either way but they list it at {rival_price}
    {item} by {brand}, {our_price} on your site
    why {our_price} here when it's {rival_price} there
donation_matching:
  entities:
    employee_gift: [money, "own donation | personal_gift", "what the employee gave", "the staff member's donation"]
    employer_match: [money, "company match | top_up", "what the employer adds", "the firm's contribution"]
    annual_cap: [money, "limit | yearly_maximum", "most the employer will match in a year", "ceiling on matching"]
  templates: |
    I gave {employee_gift}
    work gave {employer_match}
    they'll go as far as {annual_cap} a year
    {employee_gift} out of my own pocket and the firm added {employer_match}
    have I hit the {annual_cap} ceiling
    still waiting for the company's {employer_match} to reach the hospice
    race entry was {~money}, separately I donated {employee_gift}
    policy tops out at {annual_cap} per person
    my {employee_gift} should be doubled
    HR approved {employer_match} from corporate, not {!employer_match}
    {employer_match} theirs {employee_gift} mine
    is it still {annual_cap} max
fabric_specification:
  entities:
    cotton_share: [percent, "cotton | natural_fibre", "share of cotton in the cloth", "how much is cotton"]
    recycled_share: [percent, "recycled content | reclaimed", "share made from reused material", "how much is recycled"]
    shrinkage: [percent, "shrink rate | wash_loss", "how much it shrinks", "size lost in the wash"]
    defect_rate: [percent, "faults | reject_rate", "share of the roll that is flawed", "how much is unusable"]
  templates: |
    {cotton_share} cotton {recycled_share} reclaimed
    comes up {shrinkage} smaller after a hot wash
    {defect_rate} of the last roll had snags
    at least {recycled_share} from old bottles
    cotton {cotton_share}, rest poly
    allow {shrinkage} for drawing in when laundered
    we can tolerate {defect_rate} seconds but no more
    they raised prices {~percent} and still {defect_rate} is flawed
    is it really {recycled_share} post-consumer
    tightens by {shrinkage}, the spec's {!shrinkage} is a lie
    I want {cotton_share} of it to be cotton
    holes in {defect_rate}
