partial_refund:
  entities:
    paid: [money, "amount charged | order_total", "what the customer paid", "sum taken at checkout"]
    refunded: [money, "amount returned | credited", "what has been given back so far", "sum already reimbursed"]
    outstanding: [money, "still owed | remainder", "what the shop still has to give back", "the missing part of the refund"]
    reason: ["two of the plates arrived smashed | the colour was nothing like the photo | half the order never turned up | it stopped charging after a week | the sleeves are different lengths | I was sent somebody else's parcel | the seal was already broken | it came too late for the party", "return reason | complaint", "why money is being claimed back", "what went wrong with the order"]
  templates: |
    you took {paid} and only gave back {refunded}
    I'm {outstanding} short
    {refunded} has reappeared on my card, thanks, but what about the other {outstanding}
    spent {paid} with you and {reason}
    {reason}
    I got {refunded} back
    I forked out {paid}
    so I sent it all back because {reason}, and weeks later all I see is a measly {refunded}
    still waiting on {outstanding}
    it's on sale for {~money} now but it cost me {paid}
    {outstanding} to go out of the original {paid}
    why was I reimbursed just {refunded}??
    that leaves {outstanding}, not {!outstanding}
    {paid} left my account
    {refunded} came into my account
rental_budget:
  entities:
    min_rent: [money, "price_from | lower bound", "lowest rent to show", "bottom of the price range"]
    max_rent: [money, "price_to | budget", "highest rent to show", "top of the price range"]
    current_rent: [money, "paying now | existing_rent", "rent the person pays today", "cost of their present home"]
    area: [city, "location | town", "where to search", "town the home should be in"]
  templates: |
    flats under {max_rent} in {area}
    flats over {min_rent} in {area}
    {min_rent} to {max_rent}
    {max_rent} tops
    I'm on {current_rent} at the moment and could stretch to {max_rent}
    anything cheaper than {min_rent} is a dump so skip those
    anything dearer than {max_rent} is out
    my landlord charges {current_rent}, is that normal for {area}
    {area} {max_rent} or less
    {min_rent} and up
    I earn {~money} so really can't go past {max_rent}
    hand over {current_rent} every month for a shoebox and I'm sick of it
    cap it at {max_rent} rather than {!max_rent}
    no more than {max_rent}, no less than {min_rent}
    we're moving from {~city}, looking round {area} starting at {min_rent}
auction_lot:
  entities:
    opening_bid: [money, "start price | starting_bid", "price bidding begins at", "the first amount asked"]
    reserve: [money, "minimum price | floor", "lowest price the seller accepts", "below this the lot is not sold"]
    hammer_price: [money, "sold for | winning_bid", "price the lot finally made", "the successful bid"]
    lot: [code, "lot number | item_id", "identifier of the lot", "catalogue reference"]
  templates: |
    kick {lot} off at {opening_bid}
    don't let it go for under {reserve}
    it went for {hammer_price}
    began at {opening_bid} and was knocked down at {hammer_price}
    I'd sooner keep it than take less than {reserve}
    {lot} fetched {hammer_price}
    {opening_bid} to get the room going, {reserve} or it comes home with me
    granny paid {~money} for it, and it made {hammer_price}!
    withdraw {lot} unless it reaches {reserve}
    the auctioneer's first call was {opening_bid}
    {hammer_price} won it
    paddle {~code} took it at {hammer_price}
    protect it at {!reserve}, no, {reserve}
    bids from {opening_bid}
    {reserve} wasn't met
price_change:
  entities:
    old_price: [money, "was | previous_price", "price before the change", "what it used to cost"]
    new_price: [money, "now | updated_price", "price after the change", "what it will cost"]
    difference: [money, "change amount | delta", "size of the rise or cut", "gap between the two prices"]
    item: [product, "product | sku_name", "the product being repriced", "which article"]
  templates: |
    drop the {item} to {new_price}
    drop the {item} by {difference}
    drop the {item} from {old_price}
    {new_price} down from {old_price}
    knock {difference} off
    was {old_price} now {new_price}
    the {item} has been {old_price} for ages and isn't shifting
    relabel at {new_price}
    {difference} dearer starting tomorrow, making it {new_price}
    next door sells it at {~money} so let's go {new_price}
    cross out {old_price}
    customers save {difference} on the {item}
    {item} {new_price}
    put it up {difference}, not {!difference}
    replace {old_price} with {new_price} on the shelf edge
cash_till:
  entities:
    total: [money, "bill | amount_due", "what the purchase costs", "sum rung up"]
    tendered: [money, "cash given | handed_over", "what the customer handed over", "cash put on the counter"]
    change: [money, "change given | returned", "what was handed back", "cash returned to the customer"]
    tip: [money, "gratuity | service", "extra left for the staff", "voluntary thank-you money"]
  templates: |
    it came to {total} and I gave her {tendered}
    only got {change} back
    left {tip} in the jar
    he paid with {tendered}
    the shopping was {total}
    {change} back from {tendered} can't be right
    add {tip} for the lad who carried it
    rang up {total}, counted {change} into his hand
    drawer had {~money} in it and she slid {tendered} across
    {tip} on top of the {total} as a thank you
    I passed the cashier {tendered}, not {!tendered}
    cashier passed me {change}
    {total} altogether for the basket
    told them to keep {tip} for themselves
mortgage_enquiry:
  entities:
    property_value: [money, "purchase price | house_price", "price of the home", "what the property is worth"]
    deposit: [money, "down payment | savings", "cash the buyer puts in", "upfront contribution"]
    loan_amount: [money, "borrowing | principal", "sum to be borrowed", "what the lender advances"]
    income: [money, "salary | earnings", "what the applicant earns", "yearly pay"]
  templates: |
    I make {income} and have {deposit} put by
    the place is on at {property_value}
    would you lend me {loan_amount}
    {deposit} down on a {property_value} flat
    need {loan_amount} from you, on wages of {income}
    we've scraped together {deposit}
    hi so me and my wife saw a bungalow, they're asking {property_value}, and between us we bring home {income}
    repayments on {loan_amount}?
    my car loan is {~money}, does that hurt if I take home {income}
    valued at {property_value} with {loan_amount} to finance
    parents are gifting {deposit} towards it
    {income} a year before tax
    make that {loan_amount} borrowed instead of {!loan_amount}
    {property_value} house {deposit} upfront
salary_negotiation:
  entities:
    current_pay: [money, "present salary | earning_now", "what the candidate earns today", "existing pay"]
    offered_pay: [money, "offer | proposed_salary", "what the employer has offered", "figure on the table"]
    requested_pay: [money, "ask | expectation", "what the candidate asks for", "figure the candidate hopes to get"]
    signing_bonus: [money, "golden hello | one_off", "one-time payment on joining", "lump sum for accepting"]
  templates: |
    they came in at {offered_pay}
    I'm holding out for {requested_pay}
    I already get {current_pay} so {offered_pay} is an insult
    counter with {requested_pay}
    plus {signing_bonus} just for saying yes
    is {requested_pay} cheeky when I'm on {current_pay}
    the letter says {offered_pay} with {signing_bonus} upfront
    my payslip shows {current_pay}
    a friend gets {~money}, so I'd like {requested_pay}
    they want to give me {offered_pay}
    I want them to give me {requested_pay}
    do I repay the {signing_bonus} if I quit in the first year
    they quoted {offered_pay}, sorry, typo earlier with {!offered_pay}
    {requested_pay} and I'll sign, {offered_pay} and I won't
charity_appeal:
  entities:
    goal: [money, "target | fundraising_goal", "sum the appeal aims to reach", "what is needed in all"]
    raised: [money, "collected | total_so_far", "sum gathered up to now", "progress of the appeal"]
    donation: [money, "gift | my_contribution", "what this donor gives", "a single contribution"]
    cause: ["a new roof for the scout hut | wheelchairs for the children's ward | clean water in rural schools | the lifeboat station's running costs | rehoming retired racing greyhounds | hot meals for rough sleepers | my niece's spinal surgery | replanting the burnt woodland", "purpose | campaign", "what the money is for", "the good cause supported"]
  templates: |
    we're at {raised} of {goal}
    put me down for {donation}
    trying to get {goal} together for {cause}
    {raised} in the pot already
    I'll chip in {donation} towards {cause}
    will my {donation} push you over {goal}
    thermometer reads {raised}
    {cause} needs {goal}
    last year's made {~money}, this time we're aiming at {goal}
    wow {raised} in three days, here's {donation} more
    I meant to give {donation} and it took {!donation}
    supporters have sent {raised} for {cause}
    we stop once we hit {goal}
    {donation} from me
repair_quote_dispute:
  entities:
    quoted: [money, "estimate | quote", "price promised beforehand", "what the tradesman said it would be"]
    billed: [money, "invoiced | final_bill", "price charged afterwards", "what the invoice demands"]
    parts_cost: [money, "materials | parts", "cost of the components", "what the supplies came to"]
    labour_cost: [money, "labour | workmanship", "cost of the work itself", "charge for the tradesman's time"]
  templates: |
    was told {quoted}, got stung for {billed}
    {parts_cost} for a valve and {labour_cost} to fit it
    he reckoned about {quoted} on the phone
    now he's demanding {billed}
    two hours' work at {labour_cost}, seriously
    the pump alone was {parts_cost}
    how does {quoted} turn into {billed}
    {billed} on the doormat this morning though we shook hands on {quoted}
    {labour_cost} labour {parts_cost} parts
    another firm advertises {~money}, but yours estimated {quoted}
    pipes and fittings {parts_cost}, not {!parts_cost}
    for his time he put {labour_cost}
    before starting she said {quoted}
    after finishing she said {billed}
interest_rate_switch:
  entities:
    current_rate: [percent, "existing rate | rate_now", "rate the customer has today", "interest on the present deal"]
    offered_rate: [percent, "new rate | deal_rate", "rate of the new deal", "interest being proposed"]
    exit_penalty: [percent, "early repayment charge | break_fee", "charge for leaving early", "share of the balance lost by switching"]
  templates: |
    I'm paying {current_rate}
    you're advertising {offered_rate}
    worth going to {offered_rate} if it costs {exit_penalty} to get out?
    stuck on {current_rate} since the fix ended
    they'll dock {exit_penalty} if I leave before June
    {offered_rate} beats my {current_rate}
    swap my {current_rate} for the {offered_rate} one
    inflation's {~percent} and my loan sits at {current_rate}
    is the {exit_penalty} get-out fee negotiable
    broker found me {offered_rate}
    walking away costs {exit_penalty}, not {!exit_penalty}
    can I lock in {offered_rate} today
    {current_rate} is killing me
invoice_percentages:
  entities:
    discount: [percent, "reduction | markdown", "share taken off the price", "price concession"]
    tax_rate: [percent, "VAT | sales_tax", "tax added to the price", "the government's share"]
    commission: [percent, "rep cut | agent_fee", "share paid to the salesperson", "what the agent keeps"]
    prepayment: [percent, "deposit | advance", "share payable before work starts", "portion due up front"]
  templates: |
    {discount} off and {prepayment} on signing
    GST at {tax_rate}
    Dana keeps {commission} for closing it
    shave {discount} since they're regulars
    ask for {prepayment} before we lift a finger
    the state takes {tax_rate}, the rep takes {commission}
    {discount} {tax_rate}, that's rebate then VAT
    our margin is {~percent} so {discount} cheaper is fine
    {prepayment} now, rest on delivery
    finder gets {commission}
    levy should be {tax_rate}, you used {!tax_rate}
    they haggled us down {discount}
    reseller's slice {commission}, duty {tax_rate}
    {prepayment} secures the booking
stock_order_limits:
  entities:
    buy_price: [money, "entry | bid_limit", "price at which to buy", "level for opening the position"]
    take_profit: [money, "target price | sell_above", "price at which to sell for a gain", "upper exit level"]
    stop_loss: [money, "stop | sell_below", "price at which to sell to limit a loss", "lower exit level"]
    stock: [company, "share | security", "company whose shares are traded", "which equity"]
  templates: |
    pick up {stock} if it dips to {buy_price}
    dump {stock} if it dips to {stop_loss}
    dump {stock} if it climbs to {take_profit}
    in at {buy_price}, cash out at {take_profit}, bail at {stop_loss}
    cut my losses at {stop_loss}
    I'd be happy banking gains at {take_profit}
    it's trading at {~money}, I'm a buyer at {buy_price}
    {stop_loss} is my pain threshold
    grab some at {buy_price}
    sell when it rises past {take_profit} or sinks past {stop_loss}
    safety net at {stop_loss} instead of {!stop_loss}
    ride {stock} up to {take_profit}
    {buy_price} is the most I'd pay for {stock}
currency_desk:
  entities:
    sell_currency: [currency, "from_currency | have", "currency the customer hands in", "money being converted"]
    buy_currency: [currency, "to_currency | want", "currency the customer receives", "money after conversion"]
    amount: [large_number, "sum | quantity", "how much to exchange", "number of currency units"]
  templates: |
    {amount} {sell_currency} in {buy_currency}
    I need {buy_currency}
    I've got leftover {sell_currency}
    how many {buy_currency} for {amount} {sell_currency}
    {amount} {buy_currency} please, paying in {sell_currency}
    get rid of my {sell_currency}
    {sell_currency} {buy_currency} rate
    do you stock {buy_currency}
    do you accept {sell_currency}
    came home with a wallet full of {sell_currency} and no use for them
    give me {buy_currency}, not {!buy_currency}
    buy {buy_currency} with {sell_currency}
    sell {sell_currency} for {buy_currency}
    booth {~small_number} said I could collect {amount} {buy_currency}
budget_reallocation:
  entities:
    funding_department: [department, "source | debit_cost_centre", "department that gives up the money", "whose budget shrinks"]
    receiving_department: [department, "destination | credit_cost_centre", "department that gets the money", "whose budget grows"]
    amount: [money, "sum | transfer_value", "money being moved", "size of the reallocation"]
    justification: ["the licence renewal came in higher than planned | two contractors were extended to March | the trade show was cancelled | we need to replace the broken forklift | headcount was frozen for the quarter | the office move slipped a year | postage costs have doubled | an audit finding must be fixed", "rationale | reason", "why the budget moves", "business case for the transfer"]
  templates: |
    take {amount} out of {funding_department}
    top up {receiving_department} by {amount}
    {funding_department} will bail out {receiving_department}
    {receiving_department} gets {amount} at {funding_department}'s expense
    {justification}, so {receiving_department} needs more
    {funding_department} can spare it as {justification}
    raid the {funding_department} pot
    {amount} {funding_department} > {receiving_department}
    {~department} signed off the boost for {receiving_department}
    {receiving_department} is borrowing from {funding_department}
    reason: {justification}
    cut {funding_department} but leave {!funding_department} alone
    {receiving_department} is overspent and needs rescuing
    {funding_department} loses, {receiving_department} gains
health_cover_costs:
  entities:
    premium: [money, "monthly cost | contribution", "regular price of the policy", "what is paid each month to stay insured"]
    deductible: [money, "excess | out_of_pocket", "what the member pays before cover starts", "first part of a claim borne by the member"]
    coverage_limit: [money, "maximum benefit | cap", "most the insurer will pay", "ceiling on claims"]
  templates: |
    {premium} a month is fine
    I can handle the first {deductible} of any bill
    does it pay out up to {coverage_limit}
    want {coverage_limit} of protection for about {premium}
    nothing kicks in until I've spent {deductible}?
    direct debit of {premium} keeps bouncing
    the op costs {~money} and you stop paying at {coverage_limit}
    {deductible} excess {coverage_limit} max
    if I shoulder {deductible} myself will the {premium} instalment fall
    benefits run dry after {coverage_limit}
    every four weeks you take {premium}, should never have been {!premium}
    my share per claim is {deductible}
    insure me for {coverage_limit}
resale_profit:
  entities:
    cost: [money, "bought for | purchase_price", "what the reseller paid for the item", "acquisition price"]
    sale_price: [money, "sold for | revenue", "what the item was sold for", "money received from the buyer"]
    postage: [money, "shipping | delivery_cost", "cost of sending it", "what the courier charged"]
    item: [product, "article | goods", "thing being resold", "what was flipped"]
  templates: |
    picked up a {item} for {cost}, flipped it for {sale_price}
    got {sale_price} for the {item}
    gave {cost} for the {item}
    {postage} to mail it
    it set me back {cost} at a car boot
    someone paid me {sale_price} and stamps were {postage}
    let it go at {sale_price}
    retails at {~money}, I snagged it for {cost}
    courier wanted {postage} for the {item}
    {sale_price} in, {cost} out, minus {postage} for the label
    shifted at {sale_price} not {!sale_price}
    thrift shop charged me {cost}
    I charged the buyer {sale_price}
tenancy_deposit_return:
  entities:
    deposit_held: [money, "bond | security_deposit", "sum lodged at the start of the tenancy", "the full deposit"]
    deduction: [money, "withheld | charge", "sum the landlord keeps", "what is taken for damage"]
    returned: [money, "repaid | released", "sum given back to the tenant", "what the tenant recovers"]
    damage: ["a red wine stain on the bedroom carpet | nail holes all along the hallway | limescale on the shower screen | a cracked hob and missing shelf | the lawn being left overgrown | scuffs behind where the sofa stood | mould around the window frames | a set of keys never handed in", "deduction reason | defect", "what the landlord charges for", "the alleged damage"]
  templates: |
    she's keeping {deduction} for {damage}
    I put down {deposit_held} when I moved in
    I've seen just {returned} of my {deposit_held}
    {deduction} docked!
    can they really charge for {damage}
    he sent me {returned} and pocketed {deduction}
    rent was {~money} and the scheme is holding {deposit_held}
    release {returned} to the tenant
    {damage} apparently costs {deduction}
    {deposit_held} lodged, {returned} recovered
    they withheld {deduction}, I misread it as {!deduction}
    walked away with {returned}
    the inventory mentions {damage} but that was there before
loyalty_points:
  entities:
    balance: [large_number, "points held | current_points", "points on the account", "how many points the member has"]
    redeem: [large_number, "spend | points_to_use", "points to spend", "how many to cash in"]
    earned: [large_number, "awarded | points_gained", "points gained from a purchase", "how many were added"]
    expiring: [large_number, "lapsing | points_lost", "points about to lapse", "how many will be forfeited"]
  templates: |
    use {redeem} of my {balance}
    I'm sitting on {balance}
    yesterday's shop got me {earned}
    app warns {expiring} vanish on Friday
    burn {redeem} on a voucher
    racked up {earned} on that order, bringing me to {balance}
    put {redeem} towards this before I lose {expiring}
    gold needs {~large_number} and I have {balance}
    where are the {earned} I picked up at the pump
    {expiring} are about to go stale
    trade in {!redeem}... actually {redeem}
    can you save the {expiring} that time out soon
    you credited {earned} for the sofa
crypto_wallet_transfer:
  entities:
    source_wallet: [code, "from_wallet | debit address", "wallet the coins leave", "the paying wallet"]
    destination_wallet: [code, "to_wallet | credit address", "wallet the coins go to", "the receiving wallet"]
    transaction_id: [code, "tx hash | reference", "identifier of the transfer", "the receipt number"]
  templates: |
    drain {source_wallet} into {destination_wallet}
    fund {destination_wallet} using {source_wallet}
    nothing has arrived in {destination_wallet}
    it's gone from {source_wallet}
    {transaction_id} is still unconfirmed
    {transaction_id} shows {source_wallet} paying {destination_wallet}
    look up {transaction_id} on the chain
    {destination_wallet} should be credited
    {source_wallet} should be debited
    my login code was {~code} and then someone emptied {source_wallet}
    send to {destination_wallet} NOT {!destination_wallet}
    can {transaction_id} be reversed, {destination_wallet} was a scammer
    withdraw out of {source_wallet}
equity_split:
  entities:
    founder_share: [percent, "founders | retained", "stake the founders keep", "ownership of those who started it"]
    investor_share: [percent, "investors | sold_stake", "stake given for funding", "ownership of the backers"]
    staff_pool: [percent, "option pool | esop", "stake reserved for employees", "ownership set aside for hires"]
  templates: |
    the VC wants {investor_share}
    me and my cofounder hang on to {founder_share}
    set aside {staff_pool} for future hires
    {investor_share} to the angels and {staff_pool} to the team
    giving up {investor_share} for the seed cheque leaves us {founder_share}
    {staff_pool} in options enough?
    we grew {~percent} last year so why should the fund get {investor_share}
    we started it and we'd be diluted to {founder_share}
    engineers share {staff_pool} between them
    backers take {investor_share}, no way {!investor_share}
    {founder_share} stays with the two of us
    money people {investor_share} workforce {staff_pool} us {founder_share}
